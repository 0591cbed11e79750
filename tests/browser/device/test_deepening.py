"""Deepening where WebAssembly can be suspended. tests/device has the other cases."""

from tests.browser.device.hosts import Workbench
from tests.device.test_deepening import check_deepening


def test_each_depth_is_heard_and_a_stopped_analysis_can_go_on(new_tab, shared_host):
    check_deepening(Workbench(new_tab(), shared_host).settle)
