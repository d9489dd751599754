// Reading an export of ours.

/**
 * Gives its content, which has a list of `mazes`. Anything else throws, with the cause.
 * @param {File} file
 * @param {{ format: string, version: number }} kind
 * @param {{ what: string, mebibytes: number }} limits
 */
export async function readExport(file, { format, version }, { what, mebibytes }) {
  if (file.size > mebibytes * 2 ** 20) throw new Error(`it is larger than the limit of ${mebibytes} MiB.`);
  const content = await new Response(file).json().catch(() => {});
  if (content?.format === format && content.version > version)
    throw new Error("it was made by a newer Wakka.");
  if (content?.format !== format || !Array.isArray(content.mazes))
    throw new Error(`this is not ${what}, or it is damaged.`);
  return content;
}
