import type { LanguageFrameworks } from "../../frameworks/rules.js";

export const frameworks: LanguageFrameworks = {
  frameworks: [
    {
      name: "Bloc",
      imports: /^package:(flutter_|hydrated_)?bloc\//,
      sorts: [{ is: "state holders", base: /(Bloc|Cubit)$/ }],
    },
    {
      name: "Flutter",
      imports: /^package:flutter\//,
      isStack: true,
      sorts: [
        { is: "widgets", base: /Widget$/ },
        { is: "change notifiers", base: /^ChangeNotifier$/ },
      ],
    },
  ],
  idleBases: /^(Equatable|Comparable|State)$/,
};
