"""Compiles the modules that pyproject.toml lists with mypyc, or installs the same source uncompiled.

WOWTCG_COMPILE=yes makes any failure to compile an error, and WOWTCG_COMPILE=no does not try.
"""

import json
import os
import re
import runpy
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

WISH = os.environ.get("WOWTCG_COMPILE", "")
OPTIMISATION = "2"  # it takes a fifth longer to compile than -O1
CORES = os.cpu_count() or 1
# mypyc frees acyclic objects through CPython's "trashcan", which writes to a header that they lack and corrupts memory
# once 50 objects are nested. Ours nest deeply only through lists, which have a trashcan of their own.
TRASHCAN = re.compile(rb"CPy_TRASHCAN_(BEGIN|END)\(.*\)")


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


class Compile(build_ext):
    """Runs mypyc only once a real build has found a working compiler."""

    def build_extensions(self) -> None:
        self.extensions.clear()
        if self.editable_mode:
            return  # a binary in src/ would hide every later edit
        try:
            self.try_compiler()
            self.link(self.translate())
        except (BaseError, CCompilerError, SystemExit) as error:  # mypyc exits on what it can't compile
            if WISH == "yes":
                raise
            print(f"wowtcg: could not compile ({error}), so the engine is installed as plain Python.", file=sys.stderr)

    def try_compiler(self) -> None:
        probe = Path(self.build_temp, "probe.c")
        probe.parent.mkdir(parents=True, exist_ok=True)
        probe.write_text("#include <Python.h>\n", encoding="ascii")
        self.compiler.compile([str(probe)], self.build_temp)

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
        linker = build_ext(self.distribution)
        linker.build_lib = os.path.join(self.build_temp, "linked")
        linker.parallel = CORES
        linker.ensure_finalized()
        linker.run()
        self.copy_tree(linker.build_lib, self.build_lib)


if WISH not in ("", "yes", "no"):
    sys.exit(f"WOWTCG_COMPILE is {WISH!r}, but can only be yes or no.")

# A build folder that outlived one build would leave its binaries and deleted modules in the next.
with tempfile.TemporaryDirectory(prefix="wowtcg-") as scratch:
    setup(
        ext_modules=[] if WISH == "no" else [Extension("wowtcg.compiled__mypyc", [])],  # Compile finds the real ones
        cmdclass={"build_ext": Compile, "build_py": WithCatalogues},
        options={"build": {"build_base": scratch}},
    )
