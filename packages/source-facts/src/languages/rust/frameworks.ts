import type { LanguageFrameworks } from "../../frameworks/rules.js";

export const frameworks: LanguageFrameworks = {
  frameworks: [
    { name: "Axum", imports: /^axum\b/, isStack: true },
    { name: "Actix Web", imports: /^actix_web\b/, isStack: true },
    { name: "Rocket", imports: /^rocket\b/, isStack: true },
    { name: "Tauri", imports: /^tauri\b/, isStack: true },
    { name: "Bevy", imports: /^bevy(::|$)/, isStack: true },
  ],
  idleBases:
    /^(Debug|Display|Default|Clone|Copy|Drop|Send|Sync|Sized|Unpin|Hash|(Partial)?(Eq|Ord)|(Try)?(From|Into)|FromStr|As(Ref|Mut)|Deref(Mut)?|Serialize|Deserialize)$/,
  relationTo: () => "implementations of",
};
