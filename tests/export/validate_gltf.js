// validate_gltf.js FILE: prints what Khronos's validator finds, and fails on an error or a warning.
const fs = require('fs');
const validator = require('../../build-tools/node_modules/gltf-validator'); // from scripts/packages

validator.validateBytes(new Uint8Array(fs.readFileSync(process.argv[2]))).then(({ issues }) => {
    console.log(JSON.stringify(issues));
    process.exitCode = issues.numErrors + issues.numWarnings > 0 ? 1 : 0;
});
