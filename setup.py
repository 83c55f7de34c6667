"""Compiles the modules that pyproject.toml lists with mypyc, or installs the same source uncompiled.

Where the system has no C compiler, the build fetches Zig's from PyPI.
WOWTCG_COMPILE=yes makes any failure to compile an error, and WOWTCG_COMPILE=no does not try.
"""

import json
import os
import re
import runpy
import sys
import sysconfig
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

# isort: split
from distutils.ccompiler import CCompiler, new_compiler  # This is setuptools' own copy, once that is imported.
from distutils.sysconfig import customize_compiler

WISH = os.environ.get("WOWTCG_COMPILE", "")
OPTIMISATION = "2"  # it takes a fifth longer to compile than -O1
CORES = os.cpu_count() or 1
# mypyc frees acyclic objects through CPython's "trashcan", which writes to a header that they lack and corrupts memory
# once 50 objects are nested. Ours nest deeply only through lists, which have a trashcan of their own.
TRASHCAN = re.compile(rb"CPy_TRASHCAN_(BEGIN|END)\(.*\)")
HEADERS = Path(sysconfig.get_path("include"))
ZIG = "ziglang==0.17.1"
ZIG_TARGETS = {  # by how the name of a binary module ends
    "win_amd64.pyd": "x86_64-windows-gnu",
    "win_arm64.pyd": "aarch64-windows-gnu",
    "x86_64-linux-gnu.so": "x86_64-linux-gnu",
    "aarch64-linux-gnu.so": "aarch64-linux-gnu",
}


def try_compiler(compiler: CCompiler, folder: str) -> None:
    probe = Path(folder, "probe.c")
    probe.parent.mkdir(parents=True, exist_ok=True)
    probe.write_text("#include <Python.h>\n", encoding="ascii")
    compiler.compile([str(probe)], folder, include_dirs=[str(HEADERS)])


def zig_target(folder: str) -> str | None:
    """What Zig is to compile for, or None if it is not needed or could not help."""
    suffix = sysconfig.get_config_var("EXT_SUFFIX")
    target = next((target for ending, target in ZIG_TARGETS.items() if suffix.endswith(ending)), None)
    if WISH == "no" or target is None or not (HEADERS / "Python.h").exists():
        return None
    try:
        compiler = new_compiler()
        customize_compiler(compiler)
        try_compiler(compiler, folder)
    except (BaseError, CCompilerError):
        return target
    return None


def zig_in_place_of(usual: CCompiler) -> CCompiler:
    """It takes gcc's options on every system, Windows too."""
    command = [str(files("ziglang") / "zig"), "cc", "-target", ZIG_TARGET, f"-O{OPTIMISATION}"]
    flags = ["-g0", "-w", "-fwrapv", "-DNDEBUG"]
    if sys.platform == "win32":
        flags += ["-DMS_WIN64"]  # Python 3.11's headers define it only for Microsoft's compiler.
    else:
        flags += ["-fPIC", "-idirafter", str(HEADERS.parent)]  # Debian keeps a part of pyconfig.h there.
    zig = new_compiler(compiler="unix")
    zig.set_executables(compiler_so=command + flags, compiler_so_cxx=command, linker_so=command + ["-shared", "-s"])
    zig.set_include_dirs(usual.include_dirs)
    zig.set_library_dirs([folder for folder in usual.library_dirs if os.path.isdir(folder)])
    zig.macros = usual.macros
    return zig


def compiled_sources() -> list[str]:
    patterns = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["tool"]["wowtcg"]["compiled"]
    paths = [path for pattern in patterns for path in sorted(Path("src", "wowtcg").glob(pattern))]
    return [str(path) for path in paths if path.name != "__init__.py"]


def bundled(sources: list[Path]) -> list[str]:
    """One C file for each core, of even sizes. A file for each module would parse the headers far too often."""
    bundles: list[list[Path]] = [[] for _ in range(min(CORES, len(sources)))]
    for source in sorted(sources, key=os.path.getsize, reverse=True):
        min(bundles, key=lambda bundle: sum(map(os.path.getsize, bundle))).append(source)
    paths = [sources[0].with_name(f"bundle{number}.c") for number in range(len(bundles))]
    for path, bundle in zip(paths, bundles, strict=True):
        path.write_bytes(TRASHCAN.sub(b"", b"".join(source.read_bytes() for source in bundle)))
    return [str(path) for path in paths]


class WithCatalogues(build_py):
    """Installs each `.po` catalogue as JSON too, which is much quicker to read."""

    def run(self) -> None:
        super().run()
        translations_in = runpy.run_path("src/wowtcg/text/po_files.py")["translations_in"]
        for path in Path(self.build_lib).glob("wowtcg/**/*.po"):
            path.with_suffix(".json").write_text(json.dumps(translations_in(path), ensure_ascii=False), "utf-8")


class Link(build_ext):
    def build_extensions(self) -> None:
        if ZIG_TARGET:
            self.compiler = zig_in_place_of(self.compiler)
        super().build_extensions()


class Compile(build_ext):
    """Runs mypyc only once a real build has found a working compiler."""

    def build_extensions(self) -> None:
        self.extensions.clear()
        if self.editable_mode:
            return  # a binary in src/ would hide every later edit
        try:
            if ZIG_TARGET:
                self.compiler = zig_in_place_of(self.compiler)
            try_compiler(self.compiler, self.build_temp)
            self.link(self.translate())
        except (BaseError, CCompilerError, ImportError, SystemExit) as error:  # mypyc exits on what it can't compile
            if WISH == "yes":
                raise
            print(f"wowtcg: could not compile ({error}), so the engine is installed as plain Python.", file=sys.stderr)

    def translate(self) -> list[Extension]:
        """One library with all the code, compiled here on every core, and a small shim for each module."""
        from mypyc.build import mypycify

        library, *shims = mypycify(
            ["--follow-imports=silent", f"--cache-dir={os.devnull}", *compiled_sources()],
            opt_level=OPTIMISATION,
            debug_level="0",
            multi_file=True,
            group_name="wowtcg.compiled",
            target_dir=self.build_temp,
        )
        if ZIG_TARGET:
            for extension in (library, *shims):
                extension.extra_compile_args = []  # mypyc chose them for the compiler that is missing.
        # A later compiler's new warnings must not cost a player the fast engine.
        flags = library.extra_compile_args = [flag for flag in library.extra_compile_args if flag != "-Werror"]
        if self.compiler.compiler_type == "unix":
            # Otherwise each call between two of our functions goes through the dynamic linker's table.
            flags += ["-fvisibility=hidden"]
        library.include_dirs.append(os.path.join(self.build_temp, "wowtcg"))  # where mypyc puts the headers
        modules = [Path(source) for source in library.sources if "__native_wowtcg___" in source]
        library.sources = [source for source in library.sources if Path(source) not in modules]

        def compile_bundle(source: str) -> list[str]:
            includes = library.include_dirs
            return self.compiler.compile([source], self.build_temp, include_dirs=includes, extra_postargs=flags)

        with ThreadPoolExecutor(CORES) as pool:
            for objects in pool.map(compile_bundle, bundled(modules)):
                library.extra_objects += objects
        return [library, *shims]

    def link(self, extensions: list[Extension]) -> None:
        """All of them or none: a shim without its library could not be imported."""
        self.distribution.ext_modules = extensions
        linker = Link(self.distribution)
        linker.build_lib = os.path.join(self.build_temp, "linked")
        linker.parallel = CORES
        linker.ensure_finalized()
        linker.run()
        for import_library in Path(linker.build_lib).rglob("*.lib"):  # On Windows, Zig leaves one beside each module.
            import_library.unlink()
        self.copy_tree(linker.build_lib, self.build_lib)


if WISH not in ("", "yes", "no"):
    sys.exit(f"WOWTCG_COMPILE is {WISH!r}, but can only be yes or no.")

# A build folder that outlived one build would leave its binaries and deleted modules in the next.
with tempfile.TemporaryDirectory(prefix="wowtcg-", ignore_cleanup_errors=True) as scratch:
    ZIG_TARGET = zig_target(scratch)
    os.environ["ZIG_GLOBAL_CACHE_DIR"] = os.environ["ZIG_LOCAL_CACHE_DIR"] = os.path.join(scratch, "zig")
    setup(
        setup_requires=[ZIG] if ZIG_TARGET else [],  # pip learns of it through get_requires_for_build_wheel.
        ext_modules=[] if WISH == "no" else [Extension("wowtcg.compiled__mypyc", [])],  # Compile finds the real ones
        cmdclass={"build_ext": Compile, "build_py": WithCatalogues},
        options={"build": {"build_base": scratch}},
    )
