import "./styles/theme.css";
import "./styles/frame.css";
import "./styles/stage.css";
import "./styles/panel.css";
import "./styles/overview.css";
import { type JSX, render } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Header } from "./header.js";
import { retreat } from "./model/place.js";
import { buildTree, labelOf, type Tree } from "./model/tree.js";
import { Panel } from "./panel/panel.js";
import { SceneContext, useAddressedScene } from "./scene.js";
import { Stage } from "./stage/stage.js";

function App({ tree }: { readonly tree: Tree }): JSX.Element {
  const scene = useAddressedScene(tree);
  const { subject } = scene;
  useEffect(() => {
    document.title = subject.parent ? `${labelOf(subject)} · ${tree.root.name}` : `${tree.root.name} · project-map`;
  }, [tree, subject]);
  // Escape works wherever the focus is, unless the search box or the picture has taken it.
  useLayoutEffect(() => {
    const onKeyDown = ({ key, defaultPrevented }: KeyboardEvent): void => {
      if (key === "Escape" && !defaultPrevented) scene.go(retreat(scene.place));
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [scene]);
  return (
    <SceneContext.Provider value={scene}>
      <Header />
      <main>
        <Stage />
        <Panel />
      </main>
    </SceneContext.Provider>
  );
}

const tree = buildTree(JSON.parse(document.getElementById("data")?.textContent ?? ""));
render(<App tree={tree} />, document.body.appendChild(Object.assign(document.createElement("div"), { id: "app" })));
