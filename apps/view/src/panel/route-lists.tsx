// The routes that a file declares, and those that it handles for other files.
import type { ViewRoute } from "@project-map/core/view";
import { describeRoute } from "@project-map/retrieval/lookup";
import type { JSX } from "preact";
import { addressOf, select } from "../model/place.js";
import { findHandledIn, idOfRoute } from "../model/routes.js";
import { PathText } from "../path-text.js";
import { useScene } from "../scene.js";
import { Declaration } from "./declaration.js";
import { List } from "./parts.js";

/** A handler that was not found is shown as the route writes it, and is no link. One that is written in place needs none. */
function Handler({ route: { handler, handledAt } }: { readonly route: ViewRoute }): JSX.Element {
  const { tree, place, subject } = useScene();
  const [file = -1, line, name] = handledAt ?? [];
  const node = tree.nodes[file];
  if (!node || !name) return <p class="about">{node ? "" : handler}</p>;
  return (
    <p class="handler">
      <a href={addressOf(select(place, node, line))}>{name}</a>
      {node !== subject && <PathText path={` in ${node.path}`} />}
    </p>
  );
}

export function RouteLists(): JSX.Element {
  const { tree, place, subject } = useScene();
  // What the reader came for stands first, where the file's name is still in sight.
  const isAsked = (route: ViewRoute): number =>
    Number(route.line === place.line) + Number(idOfRoute(route) === place.key);
  const routes = (tree.data.routes[subject.id] ?? []).toSorted((a, b) => isAsked(b) - isAsked(a));
  const isMarked = ({ handledAt }: ViewRoute): number => Number(handledAt?.[1] === place.line);
  const handled = findHandledIn(tree, subject).sort((a, b) => isMarked(b.route) - isMarked(a.route));
  return (
    <>
      <List title="Routes" items={routes}>
        {(route) => (
          <>
            <Declaration text={describeRoute(route)} line={route.line} id={idOfRoute(route)} />
            <Handler route={route} />
          </>
        )}
      </List>
      <List title="Handles" items={handled} first={4}>
        {({ node, route }) => (
          <>
            <a href={addressOf(select(place, node, route.line, idOfRoute(route)))}>
              <code>
                <PathText path={describeRoute(route)} />
              </code>
            </a>
            <p class="about">{route.handledAt?.[2]}</p>
          </>
        )}
      </List>
    </>
  );
}
