import type { UseRules } from "../../use-rules.js";

export const uses: UseRules = {
  comment: /(?<!\?)#(?!\{).*/,
  string: /~[A-Z]"""[\s\S]*?(?:"""|$)/,
  template: { open: /"""|"/, hole: /#\{/ },
  access: ".",
  self: "__MODULE__",
  hasImplicitSelf: true,
  label: /(?:^|[{([,])\s*@:\s/,
};
