"""The frames of a GIF."""

import re

from harness import equal, prints

FRAME = re.compile(rb"\x00\x21\xf9\x04.(..).\x00,....(..)(..)", re.DOTALL)


def frames(path):
    """The delay of each, and the width and height of the part that differs from the frame before."""
    return [tuple(int.from_bytes(field, "little") for field in found) for found in FRAME.findall(path.read_bytes())]


def test_a_program_that_waits_has_a_frame_at_each_wait(folder):
    for step in ("clean pu fd 5 pd circle 20", "pe circle 20 pu fd 2 fd 3 ppt circle 20",
                 "cs pu sety 5 * repcount pd circle 20"):
        prints(f"repeat 30 [{step} wait 6]", "--size", 100, "-o", "a.gif", folder=folder)
        found = frames(folder / "a.gif")[:30]
        equal([delay for delay, _, _ in found], [10] * 30)
        assert all(15 < width < 30 and 15 < height < 30 for _, width, height in found[1:]), found


def test_a_drawing_that_only_ends_with_a_wait_is_seen_to_grow(folder):
    prints("repeat 20 [fd 10 rt 5] wait 60", "--size", 100, "-o", "a.gif", folder=folder)
    assert len(frames(folder / "a.gif")) >= 20


def test_export_gives_the_run_however_the_file_is_named(folder):
    (folder / "saving.logo").write_text("to keep :file\nexport :file\nend\n")
    for start, end in (("", "export :name"), ("", 'EXPORT (word "a ". "gif)'), ('load "saving.logo', "keep :name")):
        prints(f"{start} pu repeat 30 [fd 10 rt 5] {end}", "-D", "name=a.gif", "--size", 100, folder=folder)
        assert len(frames(folder / "a.gif")) >= 30, end
        (folder / "a.gif").unlink()
