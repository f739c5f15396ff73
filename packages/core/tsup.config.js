import { libraryConfig } from "../../tools/tooling/tsup.shared.js";

export default libraryConfig({ index: "src/index.ts", host: "src/host.ts" });
