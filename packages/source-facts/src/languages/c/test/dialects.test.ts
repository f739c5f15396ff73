import { expect, test } from "vitest";
import { read } from "../../../../test/samples.js";

async function exportsOf(path: string, text: string): Promise<string[]> {
  const { symbols, problem } = await read(path, text);
  expect(problem).toBeUndefined();
  return symbols.filter(({ exported }) => exported).map(({ line, signature }) => `${line} ${signature}`);
}

const KERNELS = `
__constant__ float weights[16];
static __device__ __forceinline__ int lane() { return threadIdx.x; }
template <int N>
__global__ void __launch_bounds__(256, 2) scan(float* __restrict__ data) {
  extern __shared__ float tile[];
}
extern "C" __host__ __device__ int twice(int n) { return 2 * n; }
void launchScan(int n) {
  scan<4><<<(n + 255) / 256,
            256>>>(nullptr);
}
struct __align__(16) Tile { int size; };
void finish() {}
`;

test.each(["scan.cu", "scan.hip"])("reads the kernels and launches of %s", async (path) => {
  expect(await exportsOf(path, KERNELS)).toEqual([
    "3 scan(float* __restrict__ data)",
    "7 twice(int n): int",
    "8 launchScan(int n)",
    "13 finish()",
  ]);
});

test.each(["cuh", "ipp", "tpp", "txx", "inl", "ixx", "cppm", "cxxm", "mpp"])("a .%s file is a header", async (type) => {
  expect(await exportsOf(`tile.${type}`, "struct Tile { int size; };\n__device__ int lane();\n")).toEqual([
    "1 struct Tile",
    "2 lane(): int",
  ]);
});

test("reads what a module exports", async () => {
  const text = `
module;
#include <vector>
export module shop.cart:items;
import std;
export import :prices;
export int total(int n) { return n; }
export namespace shop {
class Cart {};
}
export template <class T> T first(T all);
export {
int count();
}
`;
  expect(await exportsOf("cart.cppm", text)).toEqual([
    "6 total(int n): int",
    "8 class Cart",
    "10 first(T all): T",
    "12 count(): int",
  ]);
});
