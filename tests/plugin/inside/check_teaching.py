"""The loop: label, train, detect, review, train."""

from collections import Counter

import processing
from driving import (
    FOLDER,
    GIVEN,
    click_map,
    detect,
    dock,
    finish,
    load,
    messages,
    module,
    pause,
    press,
    screenshot,
    wait_for,
)
from qgis.core import QgsFeature, QgsGeometry, QgsPointXY, QgsVectorLayer
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest
from qgis.utils import iface

DETECT, REVIEW, TRAIN = range(3)


def on_demo(x_m, y_m):
    return QgsPointXY(500_000 + x_m, 6_000_000 - y_m)


def test_label_train_detect_review_train():
    dock().setup.program.setFilePath(GIVEN["engine"])
    press(dock().setup.use_button)
    finish()
    raster = load(GIVEN["demo"], "demo")
    cars = [f.geometry() for f in detect().getFeatures() if f["class"] == "small-vehicle"]

    train = dock().train
    dock().tabs.setCurrentIndex(TRAIN)
    train.class_name.setText("voiture d'été")
    press(train.new_button)
    labels = train.labels.currentLayer()
    assert labels.isEditable() and labels is iface.activeLayer()
    click_map(on_demo(10, 80))
    click_map(on_demo(16, 86))
    click_map(on_demo(12, 90), Qt.MouseButton.RightButton)
    (drawn,) = labels.getFeatures()
    assert drawn["class"] == "voiture d'été" and len(list(drawn.geometry().vertices())) == 5
    assert 40 < drawn.geometry().area() < 56
    labels.deleteFeature(drawn.id())
    for shape in cars:
        feature = QgsFeature(drawn)
        feature.setGeometry(shape)
        labels.addFeature(feature)
    screenshot("8-labelling")
    press(train.train_button)
    wait_for(lambda: "step 1" in dock().activity.status.text() or not dock().activity.busy)
    screenshot("9-training")
    press(dock().activity.finish_button)
    finish()
    assert "my-model is ready" in messages() and not labels.isModified()
    labels.commitChanges()

    dock().tabs.setCurrentIndex(DETECT)
    assert dock().detect.model.currentText() == "my-model"
    found = detect()
    assert {feature["class"] for feature in found.getFeatures()} == {"voiture d'été"}
    scored = processing.run(
        "dafne:evaluate",
        {
            "INPUT": found,
            "TRUTH": labels,
            "REPORT": str(FOLDER / "report.html"),
            "OUTPUT": "TEMPORARY_OUTPUT",
        },
    )
    assert scored["MAP"] > 0.7 and QgsVectorLayer(scored["OUTPUT"]).featureCount() > 20

    review = dock().review
    dock().tabs.setCurrentIndex(REVIEW)
    lowest = min(feature["score"] for feature in found.getFeatures())
    press(review.start_button)
    assert review.review.current()["score"] == lowest
    assert iface.mapCanvas().extent().contains(review.review.current().geometry().boundingBox())
    screenshot("10-review")
    QTest.keyClicks(review, "r" + "a" * 16)
    review.class_name.setEditText("van")
    QTest.keyClicks(review, "cccc")
    QTest.keyClick(review, Qt.Key.Key_Left)
    assert "van" in review.state.text() and "(accepted)" in review.state.text()
    QTest.keyClicks(review, "d")
    iface.mapCanvas().setExtent(raster.extent())
    pause()
    for point in ((100, 70), (106, 70), (106, 72)):
        click_map(on_demo(*point))
    saved = QgsVectorLayer(module("core.vectors").unfiltered_source(found), "", "ogr")
    verdicts = Counter(
        (f["review"], f["class"] == "van") for f in saved.getFeatures() if f["review"]
    )
    assert verdicts == {
        ("rejected", False): 1,
        ("accepted", False): 16,
        ("accepted", True): 4,
        ("drawn", True): 1,
    }
    assert all(
        isinstance(f.geometry(), QgsGeometry) and f["review"] != "rejected"
        for f in found.getFeatures()
    )

    dock().tabs.setCurrentIndex(TRAIN)
    assert train.labels.currentLayer() is found
    start = dock().detect.model.currentData().reference
    again = processing.run(
        "dafne:train",
        {
            "INPUT": [raster],
            "LABELS": found,
            "FROM": start,
            "MINUTES": 0.02,
            "OUTPUT": str(FOLDER / "second"),
        },
    )
    assert again["MAP"] > 0
    dock().tabs.setCurrentIndex(DETECT)
    (second,) = (model for model in dock().detect.list_models() if model.name == "second")
    assert second.classes == ["van", "voiture d'été"]
