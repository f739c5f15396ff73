import { type Checks, refusesAny } from "../../checks.js";

export const checks: Checks = {
  refusesCalls: refusesAny,
  judgesNewCalls: true,
  goesByWrittenType: true,
  // Those of `object`, of enums, records and delegates, and of a value that may be null.
  givenMembers:
    /^(Equals|ReferenceEquals|GetHashCode|GetType|ToString|MemberwiseClone|CompareTo|HasFlag|GetTypeCode|Deconstruct|PrintMembers|Invoke|Value|HasValue|GetValueOrDefault|Length)$/,
  // A library can add a method to any type, but no property.
  members: () => "fields",
  abstractMark: /\b(abstract|partial)\b/,
  inheritsNoConstructors: true,
  aliasing: /\bglobal\s+using\s+$|<Using\b.*\bAlias="$/,
  globalImport: /^\s*global\s+using\s+static\b|<Using\b.*\bStatic=/,
  overrideMark: { modifier: "override" },
  namesInPlace: true,
};
