/** `main.tsx` as the build bundles it, with the hashes that let the page's security policy allow it. */
declare module "virtual:view-bundle" {
  export const script: string;
  export const style: string;
  export const scriptHash: string;
  export const styleHash: string;
}
