// Builds OpenCV as static libraries. docs/toolchain.md compares these flags with those of OpenCV.js.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from '../process.mjs';
import { cached } from './cache.mjs';
import { compilerTools, installerPython, pins, trainingTools } from './environments.mjs';

// Failed assertions name their source file, which would put the builder's own folders into the module.
const codeFlags = '-msimd128 -fwasm-exceptions -ffile-prefix-map=SOURCE/=';

const switchedOff = [
  ...['SHARED_LIBS', 'TESTS', 'PERF_TESTS', 'EXAMPLES', 'DOCS', 'PACKAGE', 'JAVA', 'ITT', 'opencv_apps'].map(
    (name) => `BUILD_${name}`,
  ),
  ...`1394 ADE AVIF EIGEN FFMPEG FLATBUFFERS GSTREAMER GTK IPP ITT JASPER JPEG LAPACK OPENCL OPENEXR OPENJPEG PNG
      PROTOBUF PTHREADS_PF QUIRC TBB TIFF V4L VTK WEBP`
    .split(/\s+/)
    .map((name) => `WITH_${name}`),
  'ENABLE_PIC',
  'CV_TRACE',
];

export const opencvOptions = [
  '-DCMAKE_BUILD_TYPE=Release',
  `-DCMAKE_C_FLAGS=${codeFlags}`,
  `-DCMAKE_CXX_FLAGS=${codeFlags}`,
  '-DCMAKE_CXX_STANDARD=17',
  '-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY',
  '-DBUILD_LIST=core,imgproc,ml',
  '-DBUILD_ZLIB=ON',
  '-DCV_ENABLE_INTRINSICS=ON',
  '-DCPU_BASELINE=',
  '-DCPU_DISPATCH=',
  ...switchedOff.map((name) => `-D${name}=OFF`),
];

/** @returns {string} OpenCV's source tree, out of the source archive of its Python package */
function source() {
  const folder = cached('opencv-source', pins.opencv, (target) => {
    const { requirement, sha256 } = pins.opencv;
    // pip would run the archive's build script merely to download it.
    run(installerPython(), ['-m', 'unearth', '--no-binary', '--download', target, requirement]);
    const archive = readdirSync(target).find((name) => name.endsWith('.tar.gz')) ?? '';
    const digest = createHash('sha256')
      .update(readFileSync(join(target, archive)))
      .digest('hex');
    if (digest !== sha256) throw new Error(`${archive} has SHA-256 ${digest}, not the pinned ${sha256}`);
    run('tar', ['-xzf', archive, '--strip-components=1'], { cwd: target });
    rmSync(join(target, archive));
  });
  return join(folder, 'opencv');
}

/**
 * @param {string} prefix
 * @param {string[]} configure the command and its options
 * @param {NodeJS.ProcessEnv} env
 */
function install(prefix, [command, ...options], env) {
  const build = join(prefix, 'build');
  run(command, [...options, '-GNinja', '-S', source(), '-B', build, `-DCMAKE_INSTALL_PREFIX=${prefix}`], { env });
  // What cv::getBuildInformation says is full of the builder's folders too.
  writeFileSync(join(build, 'modules/core/version_string.inc'), '""\n');
  run('cmake', ['--build', build, '--target', 'install'], { env });
  rmSync(build, { recursive: true });
}

/** @returns {string} the prefix that holds the static libraries and their headers */
export function opencvForWasm() {
  const { env } = compilerTools();
  const hooks = join(root, 'scripts/toolchain/opencv-hooks');
  const hookTexts = readdirSync(hooks).map((name) => readFileSync(join(hooks, name), 'utf8'));
  return cached('opencv-wasm', [pins.opencv, pins.environments.compiler, opencvOptions, hookTexts], (prefix) => {
    const options = opencvOptions.map((option) => option.replace('SOURCE', source));
    install(prefix, ['emcmake', 'cmake', ...options, `-DOPENCV_CMAKE_HOOKS_DIR=${hooks}`], env);
  });
}

/** @returns {string} the prefix of a native build that needs no other library, for x86-64 with AVX2 */
export function opencvForBundle() {
  const { env } = trainingTools();
  // Of two values for one variable, CMake takes the later.
  const native = ['-DCMAKE_C_FLAGS=', '-DCMAKE_CXX_FLAGS=', '-DENABLE_PIC=ON', '-DCPU_BASELINE=AVX2'];
  const options = [...opencvOptions, ...native];
  return cached('opencv-bundle', [pins.opencv, pins.environments.training, options], (prefix) => {
    install(prefix, ['cmake', ...options], env);
  });
}
