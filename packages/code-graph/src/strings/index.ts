export { bindArguments } from "./arguments.js";
export { TextEvaluator } from "./evaluator.js";
export { levelsOf, memberOf } from "./fields.js";
export {
  ABSENT,
  type Frame,
  GAP,
  type Instance,
  isText,
  type Known,
  type Knowns,
  NO_FRAME,
  type Text,
} from "./known.js";
