import type { JSX } from "preact";
import type { MainArea } from "../model/main-areas.js";
import { addressOf, select } from "../model/place.js";
import { labelOf } from "../model/tree.js";
import { countOf } from "../model/wording.js";
import { PathText } from "../path-text.js";
import { useScene } from "../scene.js";
import { List } from "./parts.js";

const FIRST_AREAS = 5;

function AreaRow({ area }: { readonly area: MainArea }): JSX.Element {
  const { place, subject } = useScene();
  const { dir, isLoose, role, share, files, language } = area;
  const below = dir === subject ? "./" : labelOf(dir).slice(subject.parent ? subject.path.length + 1 : 0);
  const name = <PathText path={isLoose ? `${below}*` : below} />;
  const percent = `${Math.round(100 * share)}%`;
  return (
    <>
      {dir === subject ? <span>{name}</span> : <a href={addressOf(select(place, dir))}>{name}</a>}
      <small>
        {[language, countOf(files, "file")].filter(Boolean).join(", ")} · <b>{percent}</b>
      </small>
      {(role || isLoose) && <p class="purpose">{role ?? "The files directly in it."}</p>}
      <i class="share" style={{ width: percent }} />
    </>
  );
}

/** The largest parts of the product's code below the subject, each with what it is for. */
export function MainAreas({ areas }: { readonly areas: readonly MainArea[] }): JSX.Element {
  return (
    <div class="main-areas">
      <List title="Largest areas of code" items={areas} first={FIRST_AREAS}>
        {(area) => <AreaRow area={area} />}
      </List>
    </div>
  );
}
