import type { LanguageFrameworks } from "../../frameworks/rules.js";

export const frameworks: LanguageFrameworks = {
  frameworks: [
    {
      name: "SwiftUI",
      imports: /^SwiftUI$/,
      isStack: true,
      starts: { base: /^App$/ },
      sorts: [
        { is: "views", base: /^View$/ },
        { is: "view modifiers", base: /^ViewModifier$/ },
      ],
    },
    {
      name: "UIKit",
      imports: /^UIKit$/,
      isStack: true,
      sorts: [
        { is: "view controllers", base: /ViewController$/ },
        { is: "views", base: /^UI\w*View(Cell)?$/ },
      ],
    },
    { name: "Vapor", imports: /^Vapor$/, isStack: true, sorts: [{ is: "controllers", base: /^RouteCollection$/ }] },
  ],
  idleBases:
    /^(Equatable|Hashable|Comparable|Sendable|Identifiable|CaseIterable|NSObject|AnyObject|String|Int|Custom\w+)$/,
};
