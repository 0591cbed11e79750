import pytest

from tools.generate import FILES


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_generated_file_is_up_to_date(path, require):
    require("node")
    assert path.read_text(encoding="utf-8") == FILES[path](), "run `make generate`"
