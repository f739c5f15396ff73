import type { JSX } from "preact";
import { addressOf, type Place } from "./model/place.js";

export interface Choice {
  readonly label: string;
  readonly to: Place;
  readonly isCurrent: boolean;
  readonly badge?: string | undefined;
}

/** A row of links of which one is current. */
export function Switch({ name, choices }: { readonly name: string; readonly choices: readonly Choice[] }): JSX.Element {
  return (
    <nav class="switch" aria-label={name}>
      {choices.map(({ label, to, isCurrent, badge }) => (
        <a key={label} href={addressOf(to)} aria-current={isCurrent}>
          {label}
          {badge && <span class="badge">{badge}</span>}
        </a>
      ))}
    </nav>
  );
}
