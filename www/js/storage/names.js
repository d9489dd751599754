// Names and ids for what is kept.

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** Later ones sort after earlier ones. */
export const newId = () => `${Date.now().toString(36)}${randomSeed().toString(36)}`;

/**
 * The name that is wanted, with a number before any extension if it is taken.
 * @param {string} wanted
 * @param {string[]} names of the others
 */
export function freeName(wanted, names) {
  const taken = new Set(names);
  // After "Room" and "Room 2" comes "Room 3". Without "Room", the 2 is part of the name.
  const unnumbered = wanted.replace(/ \d+(?=(\.[a-z]\w*)?$)/i, "");
  const stem = taken.has(unnumbered) ? unnumbered : wanted;
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = stem.replace(/(\.[a-z]\w*)?$/i, ` ${number}$&`);
  return name;
}

/**
 * Gives a function that names each thing of an import, with a number if its name is taken. It gives nothing
 * for one that is here already, under its own name or the one that an earlier import gave it.
 * @param {string[][]} known the name and the content of each thing that is here
 */
export function namer(known) {
  /** @type {Map<string, string[]>} */
  const namesOf = new Map();
  for (const [name, content] of known) namesOf.set(content, [...(namesOf.get(content) ?? []), name]);
  const names = known.map(([name]) => name);
  /** @type {(wanted: string, content: string) => string | undefined} */
  return (wanted, content) => {
    const twins = new Set(namesOf.get(content));
    const name = twins.has(wanted)
      ? wanted
      : freeName(
          wanted,
          names.filter((name) => !twins.has(name)),
        );
    if (twins.has(name)) return undefined;
    names.push(name);
    namesOf.set(content, [...twins, name]);
    return name;
  };
}

/** This key is in `localStorage` while another maze than the default is chosen. The first picture cannot wait for the database. */
export const OTHER_MAZE_KEY = "wakka-other-maze";

/** @param {{ name: string, text: string }} maze one with no name goes by its title */
export const nameOf = ({ name, text }) =>
  name || text.match(/^[ \t]*title[ \t]*=[ \t]*(\S.{0,79})/im)?.[1].trim() || "Untitled maze";
