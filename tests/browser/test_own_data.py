from playwright.sync_api import expect

from confusionlab.course import notebooks_folder


def upload(notebook, path):
    with notebook.page.expect_file_chooser() as chooser:
        notebook.panel.get_by_role("button", name="Upload").click()
    chooser.value.set_files(path)


def test_a_learner_uploads_files_small_big_and_bad(lab, tmp_path):
    notebook = lab.open(notebooks_folder() / "own-data.ipynb")
    notebook.run_all()
    form = notebook.panel.locator(".cl-own")
    report = form.locator(".cl-report")
    expect(report).to_contain_text("spam-filter.csv")
    pickers = form.locator(".cl-pickers")
    pickers.get_by_label("Score", exact=True).select_option(label="score")
    expect(report).to_contain_text("AUC")
    pickers.get_by_label("Threshold").fill("0,3")
    pickers.get_by_label("Threshold").press("Enter")
    expect(report).to_contain_text("≥ 0.3.")
    expect(pickers.get_by_label("Predicted")).to_have_value("(none)")

    pickers.get_by_label("Groups").select_option(label="inbox")
    expect(report).to_contain_text("groups by 'inbox'")
    usual = notebook.page.viewport_size
    notebook.page.set_viewport_size({"width": 620, "height": 800})  # beside the list of files
    notebook.page.wait_for_function(  # a wide table scrolls by itself, and widens nothing else
        "form => form.getBoundingClientRect().right <= innerWidth", arg=form.element_handle()
    )
    notebook.page.set_viewport_size(usual)

    small = tmp_path / "scan.csv"
    rows = "<b>;<b>\r\n" * 7 + "<b>;$x$ é\r\n" * 2 + "$x$ é;$x$ é\r\n" * 4
    small.write_bytes(f"Results\r\nTruth;Prediction\r\n{rows}".encode("cp1252"))
    upload(notebook, small)
    expect(report).to_contain_text("scan.csv")
    pickers.get_by_label("Positive class").select_option(label="<b>")
    expect(report).to_contain_text("TP 7")
    expect(report.locator("th", has_text="$x$ é")).to_have_count(2)
    expect(report.locator("b, mjx-container")).to_have_count(0)
    expect(form.locator(".cl-explorer svg")).to_be_visible()

    small.write_text(",no,yes\nno,50,2\nyes,7,21\n")
    upload(notebook, small)
    expect(form.get_by_role("alert")).to_contain_text("which way round")
    form.get_by_role("button", name="The actual classes").click()
    expect(report).to_contain_text("FN 7")
    with notebook.page.expect_download() as download:
        form.get_by_role("link", name="Download this report").click()
    assert "FN 7" in download.value.path().read_text(encoding="utf-8")

    form.get_by_text("Paste a table").click()
    form.get_by_label("Table").fill("TP = 41, FP = 25, FN = 10, TN = 925")
    form.get_by_role("button", name="Read it").click()
    expect(report).to_contain_text("TP 41")

    def padded(path, megabytes):
        path.write_text("actual,predicted,note\n" + f"1,1,{'x' * 995}\n" * int(1000 * megabytes))
        return path

    upload(notebook, padded(tmp_path / "nearly.csv", 9.9))
    expect(report).to_contain_text("TP 9,900")
    upload(notebook, padded(lab.root / "big.csv", 12))
    expect(form.get_by_role("alert")).to_contain_text("big.csv was not uploaded")
    form.get_by_label("or path").fill("big.csv")
    form.get_by_label("or path").press("Enter")
    expect(report).to_contain_text("TP 12,000")
    expect(form.get_by_role("alert")).to_have_count(0)

    small.write_text("actual,predicted\n1,1\n0\n")
    upload(notebook, small)
    expect(form.get_by_role("alert")).to_contain_text("line 3")
    expect(report).to_have_count(0)
    assert notebook.errors() == []
