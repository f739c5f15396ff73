import type { JSX } from "preact";
import { readArtifact, type Span } from "../model/artifact-links.js";
import { addressOf, select } from "../model/place.js";
import { useScene } from "../scene.js";

/** An index or a map in its own words, with its paths as links. */
export function ArtifactText({ text }: { readonly text: string }): JSX.Element {
  const { tree, place, subject } = useScene();
  const draw = ({ text, node, tab = place.tab }: Span): JSX.Element | string =>
    node ? (
      <a href={addressOf({ ...select(place, node), tab })}>{text}</a>
    ) : text === "," ? (
      <>
        ,<wbr />
      </>
    ) : (
      text
    );
  return (
    <div class="artifact">
      {readArtifact(tree, subject, text).map(({ title, lines }) => (
        <section key={title} class={title ? undefined : "preamble"}>
          {title && <h2>{title}</h2>}
          {lines.map(({ depth, isItem, spans }, at) => (
            <p key={at} class={isItem ? "item" : undefined} style={{ marginLeft: `${depth}em` }}>
              {spans.map(draw)}
            </p>
          ))}
        </section>
      ))}
    </div>
  );
}
