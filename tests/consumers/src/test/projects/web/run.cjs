// Runs the program under Node: node run.cjs js|wasm [a file with one argument on each line]
const { readFileSync } = require("node:fs");
const { runInThisContext } = require("node:vm");

const [target, argumentFile] = process.argv.slice(2);
const args = argumentFile ? readFileSync(argumentFile, "utf8").trim().split("\n") : [];

async function runWasm() {
  // The loader is a script that declares a global, not a module.
  runInThisContext(readFileSync(`${__dirname}/target/web/classes.wasm-runtime.js`, "utf8"));
  const program = await TeaVM.wasmGC.load(readFileSync(`${__dirname}/target/web/classes.wasm`));
  program.exports.main(args);
}

function runJavaScript() {
  require("./target/web/classes.js").main(args, (failure) => {
    if (failure) throw failure;
  });
}

({ js: runJavaScript, wasm: runWasm })[target]();
