import type { JSX } from "preact";
import { type MainArea, nameOfArea } from "../model/main-areas.js";
import { addressOf, select } from "../model/place.js";
import { labelOf } from "../model/tree.js";
import { formatShare } from "../model/wording.js";
import { PathText } from "../path-text.js";
import { useScene } from "../scene.js";
import { List } from "./parts.js";

const FIRST_AREAS = 5;

function AreaRow({ area }: { readonly area: MainArea }): JSX.Element {
  const { place, subject } = useScene();
  const { dir, isLoose, role, share, language } = area;
  const name = <PathText path={nameOfArea(area, subject)} />;
  const percent = formatShare(share);
  return (
    <>
      {dir === subject ? (
        <span>{name}</span>
      ) : (
        <a href={addressOf(select(place, dir))} title={labelOf(dir)}>
          {name}
        </a>
      )}
      <small>
        {language} <b>{percent}</b>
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
