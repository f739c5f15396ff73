// A private face for the CLI's help. Every command loads it, so it leads to nothing but the list of hosts.
export { HOST_NAMES } from "./agents/hosts/names.js";
