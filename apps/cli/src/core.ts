// Both faces of core as one module, so that a command loads them as one chunk.
export * from "@project-map/core";
export * from "@project-map/core/host";
