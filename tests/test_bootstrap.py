import ast
import importlib.util
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parent.parent / "packaging" / "bootstrap.py"


@pytest.fixture
def bootstrap(tmp_path):
    """The script, loaded from a checkout of its own."""
    script = tmp_path / "packaging" / "bootstrap.py"
    script.parent.mkdir()
    script.write_bytes(SCRIPT.read_bytes())
    (tmp_path / "pyproject.toml").write_text("[project]")
    spec = importlib.util.spec_from_file_location("bootstrap", script)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


class Installer:
    """Stands in for venv and pip, and lists what one run of the script asks of them."""

    def __init__(self, bootstrap, monkeypatch):
        self.bootstrap = bootstrap
        self.python_works = False
        self.pip_fails = False
        monkeypatch.setattr(bootstrap, "run", self.run)
        monkeypatch.setattr(bootstrap, "output_of", lambda *command: "works" if self.python_works else "")
        monkeypatch.setattr(bootstrap, "has_apt", lambda: True)
        monkeypatch.setattr(bootstrap, "apt_install", lambda packages: True)

    def run(self, *command, failure):
        if "venv" in command:
            self.bootstrap.VENV.mkdir(exist_ok=True)
            self.bootstrap.STAMP.unlink(missing_ok=True)
            self.python_works = True
            self.steps.append("venv")
        elif self.pip_fails:
            raise self.bootstrap.SetupError(failure)
        else:
            self.pip_command = command
            self.steps.append("pip dev" if command[-1].endswith("[dev]") else "pip")

    def steps_for(self, command):
        self.steps = []
        self.bootstrap.install_project(with_dev_tools=command == "test")
        return self.steps


@pytest.fixture
def installer(bootstrap, monkeypatch):
    return Installer(bootstrap, monkeypatch)


def test_it_installs_again_only_for_the_dev_tools_or_a_changed_project(installer, tmp_path):
    assert installer.steps_for("play") == ["venv", "pip"]
    assert installer.steps_for("play") == []
    assert installer.steps_for("test") == ["pip dev"]
    assert installer.steps_for("test") == []
    assert installer.steps_for("play") == []
    (tmp_path / "pyproject.toml").write_text("[project]\nname = 'changed'")
    assert installer.steps_for("play") == ["pip"]


def test_an_older_wheel_is_taken_rather_than_a_source_that_needs_a_compiler(installer):
    installer.steps_for("play")
    assert "--prefer-binary --only-binary cryptography" in " ".join(map(str, installer.pip_command))


def test_a_half_made_environment_is_made_anew(installer, bootstrap):
    installer.pip_fails = True
    with pytest.raises(bootstrap.SetupError):
        installer.steps_for("play")
    installer.pip_fails = False
    assert installer.steps_for("play") == ["venv", "pip"]


def test_an_environment_whose_python_is_gone_is_made_anew(installer):
    installer.steps_for("play")
    installer.python_works = False
    assert installer.steps_for("play") == ["venv", "pip"]


def test_a_developers_own_environment_is_kept(installer, bootstrap):
    bootstrap.VENV.mkdir()
    installer.python_works = True
    assert installer.steps_for("test") == ["pip dev"]


def test_a_t64_name_is_used_only_where_it_exists(bootstrap):
    wanted = {"libglib2.0-0", "libgl1"}
    assert bootstrap.current_names(wanted, ["libgl1", "libglib2.0-0"]) == ["libgl1", "libglib2.0-0"]
    assert bootstrap.current_names(wanted, ["libgl1", "libglib2.0-0t64"]) == ["libgl1", "libglib2.0-0t64"]


def pretend_system(bootstrap, monkeypatch, *, has_apt, essential=(), x11=()):
    def ldd(_, *files):
        missing = [*essential, *(x11 if any(file.name == "libqxcb.so" for file in files) else ())]
        return "\tlibc.so.6 => /lib/libc.so.6 (0x1)\n" + "".join(
            f"\t{name} => not found\n" for name in missing
        )

    monkeypatch.setattr(bootstrap, "output_of", ldd)
    monkeypatch.setattr(bootstrap, "has_apt", lambda: has_apt)
    monkeypatch.setattr(bootstrap, "has_font", lambda: True)


def test_debian_is_asked_for_just_what_is_missing(bootstrap, monkeypatch):
    pretend_system(bootstrap, monkeypatch, has_apt=True, x11=["libxcb-cursor.so.0"])
    monkeypatch.setattr(bootstrap, "has_font", lambda: False)
    asked = []
    monkeypatch.setattr(bootstrap, "apt_install", asked.append)
    bootstrap.provide_for_qt(Path("PySide6"))
    assert asked == [{"libxcb-cursor0", "fonts-dejavu-core"}]


def test_another_linux_is_told_what_qt_cannot_load_without(bootstrap, monkeypatch):
    pretend_system(bootstrap, monkeypatch, has_apt=False, essential=["libEGL.so.1"])
    with pytest.raises(bootstrap.SetupError, match=r": libEGL\.so\.1$"):
        bootstrap.provide_for_qt(Path("PySide6"))


def test_a_library_that_only_x11_needs_is_a_warning(bootstrap, monkeypatch, capsys):
    pretend_system(bootstrap, monkeypatch, has_apt=False, x11=["libxcb-cursor.so.0"])
    bootstrap.provide_for_qt(Path("PySide6"))
    assert "libxcb-cursor.so.0" in capsys.readouterr().err


def test_an_old_python_is_told_so():
    ast.parse(SCRIPT.read_text(), feature_version=(3, 6))
    code = f"import runpy, sys; sys.version_info = (3, 10); runpy.run_path({str(SCRIPT)!r})"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith("Sea Battle needs Python 3.11 or later")


@pytest.mark.parametrize(
    ("arguments", "cause"), [([], "usage"), (["fly"], "usage"), (["play"], "pyproject.toml")]
)
def test_a_failure_is_one_line(bootstrap, tmp_path, arguments, cause):
    (tmp_path / "pyproject.toml").unlink()
    result = subprocess.run([sys.executable, bootstrap.__file__, *arguments], capture_output=True, text=True)
    [line] = result.stderr.splitlines()
    assert result.returncode == 1
    assert cause in line
