import { stemOf } from "@project-map/core-model";

/** `Entity` for `ORM\Entity`, and `Model` for `models.Model`. */
export function lastPartOf(name: string): string {
  return name.replace(/^.*[.:\\]/s, "");
}

/** Whether a file is named after a declaration, in any case and with any separators: `cart_item.rb` after `CartItem`. */
export function isNamedAfter(path: string, name: string): boolean {
  const plain = (text: string): string => text.replace(/[-_]/g, "").toLowerCase();
  return plain(name) === plain(stemOf(path));
}
