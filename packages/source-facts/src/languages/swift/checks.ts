import { type Checks, refusesAny } from "../../checks.js";

export const checks: Checks = {
  refusesCalls: refusesAny,
  givenMembers: /^(self|init|Type|rawValue|allCases|hashValue|hash|description|encode|map|flatMap)$/,
  isPredeclared: (name) => /^(min|max|abs|zip|print|Result|Error|Task|Duration|Logger|Identifiable)$/.test(name),
  openingNames: ["dynamicMemberLookup"],
  abstractMark: /\bprotocol\b/,
};
