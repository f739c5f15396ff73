import { type Checks, refusesAny } from "../../checks.js";
import { localImport } from "../java/checks.js";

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
  localImport,
};
