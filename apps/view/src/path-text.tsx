import { Fragment, type JSX } from "preact";

/** A path that wraps after its slashes rather than inside a name. */
export function PathText({ path }: { readonly path: string }): JSX.Element {
  return (
    <>
      {path.split(/(?<=\/)/).map((part, at) => (
        <Fragment key={at}>
          {part}
          <wbr />
        </Fragment>
      ))}
    </>
  );
}
