import { type Checks, refusesAny } from "../../checks.js";
import { localImport } from "../java/checks.js";

/** The functions of the standard library that need no import, and that a method is likely to be named like. */
const STANDARD =
  /^(assert|check(NotNull)?|require(NotNull)?|error|print(ln)?|repeat|lazy|synchronized|runCatching|sequence|iterator|(min|max|list|set|map|array)Of|build(List|Map|Set|String))$/;

export const checks: Checks = {
  refusesCalls: refusesAny,
  judgesNewCalls: true,
  givenMembers:
    /^(class|java(Class)?|equals|hashCode|toString|copy|component\d+|values|valueOf|entries|name|ordinal|compareTo|serializer|Companion|CREATOR|let|also|apply|run|with|to|use|take(If|Unless)|invoke)$/,
  members: () => "unheard",
  abstractMark: /\b(abstract|sealed|expect|external|enum)\b/,
  inheritsNoConstructors: true,
  overrideMark: { modifier: "override" },
  notGivenToObjects: /^(name|values|entries|ordinal)$/,
  namesInPlace: true,
  passesCallsOn: true,
  isPredeclared: (name) => STANDARD.test(name),
  localImport,
};
