"""`confusionlab scorm`, short of building its pages: tests/browser/test_scorm.py does that."""

import io
import zipfile
from xml.etree import ElementTree

from confusionlab.cli.scorm import package
from confusionlab.learner.outline.course_file import find_course


def test_a_package_for_one_part_opens_on_that_part_and_lists_its_files(tmp_path, monkeypatch):
    course = tmp_path / "vets.toml"
    course.write_text('title = "Vets"\n[[part]]\nlesson = 4\n[[part]]\nlesson = 5\n')
    monkeypatch.setattr(package, "course_pages", lambda *_, **__: {"index.html": b""})
    zips = package.packages(find_course(str(course)), "vets", each=True)
    assert list(zips) == ["vets-lesson-04.zip", "vets-lesson-05.zip"]
    second = zipfile.ZipFile(io.BytesIO(zips["vets-lesson-05.zip"]))
    manifest = ElementTree.fromstring(second.read("imsmanifest.xml"))
    listed = {file.get("href") for file in manifest.iterfind(".//{*}file")}
    assert listed == set(second.namelist()) - {"imsmanifest.xml"}
    launch = second.read(manifest.find(".//{*}resource").get("href")).decode()
    assert '"05-' in launch and "04-" not in launch
