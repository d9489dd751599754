// Where npm's packages are at hand, the build puts www/editor/codemirror.js in this file's place.
