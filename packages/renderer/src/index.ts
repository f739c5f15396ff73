export { type Artifact, FORMAT, type ParsedArtifact, SECTIONS, type View, viewOf } from "./artifact.js";
export { fitAtlas } from "./atlas/fit-atlas.js";
export { type NamedDirectory, readAtlas } from "./atlas/read-atlas.js";
export { writeAtlas } from "./atlas/write-atlas.js";
export { addDirty, exportsShown, normaliseArtifact, parseArtifact, withoutDirty } from "./parse-artifact.js";
export { PROTOCOL } from "./protocol.js";
export { renderIndex } from "./render-index.js";
export { renderMap } from "./render-map.js";
export { inline, PATH_PATTERN, quotePath, unquotePath } from "./text.js";
