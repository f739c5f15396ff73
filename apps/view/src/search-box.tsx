import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Hit } from "./model/candidates.js";
import { createSearch } from "./model/search.js";
import { formatNumber } from "./model/wording.js";
import { PathText } from "./path-text.js";
import { useScene } from "./scene.js";

export function SearchBox(): JSX.Element {
  const { tree, place, go } = useScene();
  const input = useRef<HTMLInputElement>(null);
  const [{ query, active }, setState] = useState({ query: "", active: 0 });
  const [isFocused, setFocused] = useState(false);
  const search = useMemo(() => createSearch(tree), [tree]);
  const { hits, total } = useMemo(() => search(query), [search, query]);
  const isOpen = isFocused && query.trim() !== "";

  useEffect(() => {
    addEventListener("keydown", (event) => {
      if (event.key !== "/" || event.target === input.current) return;
      event.preventDefault();
      input.current?.focus();
    });
  }, []);
  useEffect(() => void document.getElementById(`hit-${active}`)?.scrollIntoView({ block: "nearest" }), [active]);

  const open = ({ node, line, key }: Hit): void => {
    go({ ...place, zoom: node.parent ?? node, selected: node, line, key });
    setState({ query: "", active: 0 });
    document.getElementById("panel")?.focus();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const hit = hits[active];
    if (step && hit) setState({ query, active: (active + step + hits.length) % hits.length });
    else if (event.key === "Enter" && hit) open(hit);
    else if (event.key === "Escape" && query !== "") setState({ query: "", active: 0 });
    else return;
    event.preventDefault();
  };

  return (
    <div class="search">
      <input
        ref={input}
        role="combobox"
        aria-label="Search paths, symbols, URLs and keys"
        aria-controls="hits"
        aria-expanded={isOpen}
        aria-activedescendant={isOpen ? `hit-${active}` : undefined}
        placeholder="Path, symbol, URL or key"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={query}
        onInput={({ currentTarget }) => setState({ query: currentTarget.value, active: 0 })}
        onKeyDown={onKeyDown}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
      />
      <kbd>/</kbd>
      <div id="hits" role="listbox" tabIndex={-1} hidden={!isOpen} onMouseDown={(event) => event.preventDefault()}>
        {hits.map((hit, at) => (
          <div
            key={at}
            id={`hit-${at}`}
            role="option"
            tabIndex={-1}
            aria-selected={at === active}
            onMouseDown={() => open(hit)}
          >
            <span class="sort">{hit.sort}</span>
            <code>
              <PathText path={hit.text} />
            </code>
            {hit.line && (
              <small>
                <PathText path={`${hit.node.path}:${hit.line}`} />
                {hit.caveat && ` · ${hit.caveat}`}
              </small>
            )}
          </div>
        ))}
        {total === 0 && <p>Nothing matches.</p>}
        {total > hits.length && <p>{formatNumber(total - hits.length)} more. Add a word to narrow them.</p>}
        {tree.data.leftOut.length > 0 && <p>What this page left out is not searched.</p>}
      </div>
    </div>
  );
}
