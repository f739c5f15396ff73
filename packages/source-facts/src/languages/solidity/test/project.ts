import { both, capital, lines, near, type SampleProject, segments, stem } from "../../../../test/sample-project.js";

export default {
  home: "solidity",
  sources: "src",
  fileName: (word) => `${capital(word)}.sol`,
  testName: (word) => `${capital(word)}.t.sol`,
  manifests: { "foundry.toml": both((name) => `[profile.default]\nremappings = ["${name}/=src/"]\n`) },
  write: ({ path, doc, exports, imports, body }) =>
    lines(
      imports.map((to, at) => `import "${at % 2 ? near(path, to) : `shop/${segments(to, 2).join("/")}.sol`}";`),
      `/// @notice ${doc}\ncontract ${stem(path).replace(".t", "Test")} {`,
      exports.map((name) => `  function ${name}(uint id) public returns (uint) { return ${body}; }`),
      "}",
    ),
} satisfies SampleProject;
