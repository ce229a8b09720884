"""The algorithms, through Processing's own dialogs."""

import json
import shutil

import processing
import pytest
from driving import (
    FOLDER,
    GIVEN,
    add_demo_result,
    click,
    dock,
    finish,
    load,
    open_dialog,
    pause,
    run_dialog,
    screenshot,
    shown,
    total,
    wait_for,
)
from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog
from qgis.core import (
    QgsApplication,
    QgsCategorizedSymbolRenderer,
    QgsDataSourceUri,
    QgsProcessingException,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProject,
    QgsProviderRegistry,
    QgsVectorLayer,
)
from qgis.utils import iface


def assert_is_styled_and_has_the_slider(layer):
    renderer = layer.renderer()
    assert (
        isinstance(renderer, QgsCategorizedSymbolRenderer) and renderer.classAttribute() == "class"
    )
    assert dock().workspace.result is layer and total() == shown(layer) > 0


def test_the_dialog_lists_models_and_classes_and_opens_a_styled_layer_with_the_slider():
    dialog = open_dialog("dafne:detect", {"INPUT": load(GIVEN["small"]), "MIN_SCORE": 0.2})
    lists = {name: dialog.mainWidget().wrappers[name].widget for name in ("MODEL", "CLASSES")}
    assert lists["MODEL"].itemText(0) == "dafne-lite-dota" and lists["CLASSES"].count() == 15
    lists["CLASSES"].setCheckedItems(["small-vehicle"])
    screenshot("processing", dialog)
    (layer,) = run_dialog(dialog)
    assert_is_styled_and_has_the_slider(layer)
    assert {feature["class"] for feature in layer.getFeatures()} == {"small-vehicle"}
    assert dock().detect.result.slider.minimum() == 20


def test_the_lists_take_text_values():
    given = {"MODEL": GIVEN["other_model"], "CLASSES": "plane,ship", "DEVICE": "cuda:1"}
    dialog = open_dialog("dafne:detect", {"INPUT": load(GIVEN["small"]), **given})
    read = dialog.createProcessingParameters()
    dialog.close()
    assert {name: read[name] for name in given} == given


def test_batch_mode_opens_a_styled_shapefile():
    load(GIVEN["small"])
    algorithm = QgsApplication.processingRegistry().createAlgorithmById("dafne:detect")
    dialog = BatchAlgorithmDialog(algorithm, parent=iface.mainWindow())
    dialog.setGeometry(0, 0, 1200, 600)
    dialog.show()
    panel = dialog.mainWidget()
    pause()
    panel.checkLoadLayersOnCompletion.setChecked(True)
    column = panel.parameter_to_column["OUTPUT"]
    panel.tblParameters.cellWidget(1, column).setValue(str(FOLDER / "batch.shp"))
    panel.wrappers[0][0].setParameterValue(GIVEN["small"], processing.createContext())
    click(dialog.runButton())
    wait_for(lambda: dock().workspace.result is not None or dialog.runButton().isEnabled())
    dialog.close()
    pause(0.2)
    assert_is_styled_and_has_the_slider(dock().workspace.result)


def test_a_models_output_is_styled_and_has_the_slider():
    load(GIVEN["small"])
    step, output = (
        QgsProcessingModelChildAlgorithm("dafne:detect"),
        QgsProcessingModelOutput("Cars"),
    )
    step.setChildId("find")
    for name, value in {"INPUT": GIVEN["small"], "CLASSES": "small-vehicle"}.items():
        step.addParameterSources(
            name, [QgsProcessingModelChildParameterSource.fromStaticValue(value)]
        )
    output.setChildId("find")
    output.setChildOutputName("OUTPUT")
    step.setModelOutputs({"Cars": output})
    model = QgsProcessingModelAlgorithm("cars")
    model.setProvider(QgsApplication.processingRegistry().providerById("model"))
    model.addChildAlgorithm(step)
    model.updateDestinationParameters()
    (layer,) = run_dialog(open_dialog(model, {}))
    assert_is_styled_and_has_the_slider(layer)


def test_the_model_designer_keeps_its_own_widgets():
    from processing.modeler.ModelerParametersDialog import ModelerParametersDialog

    algorithm = QgsApplication.processingRegistry().createAlgorithmById("dafne:detect")
    model = QgsProcessingModelAlgorithm("empty")
    dialog = ModelerParametersDialog(algorithm, model)
    assert dialog.widget.widget.wrappers["MODEL"].value().staticValue() == "dafne-lite-dota"
    dialog.close()


def test_scoring_opens_its_layer_of_outcomes():
    load(GIVEN["demo"])
    truth = QgsVectorLayer(str(FOLDER / "defaults.shp"), "truth")
    QgsProject.instance().addMapLayer(truth)
    given = {
        "INPUT": add_demo_result(),
        "TRUTH": truth,
        "REPORT": None,
        "OUTPUT": "TEMPORARY_OUTPUT",
    }
    (layer,) = run_dialog("dafne:evaluate", given)
    assert isinstance(layer.renderer(), QgsCategorizedSymbolRenderer) and shown(layer) == shown(
        truth
    )


def test_a_folder_is_searched_and_a_second_run_adds_only_what_is_new():
    load(GIVEN["small"])
    (FOLDER / "archive").mkdir()
    shutil.copy(FOLDER / "sea.tif", FOLDER / "archive")
    given = {
        "INPUT": str(FOLDER / "archive"),
        "OUTPUT": str(FOLDER / "archive.gpkg"),
        "APPEND": True,
    }
    assert processing.run("dafne:detectfolder", given)["COUNT"] == 0
    shutil.copy(GIVEN["small"], FOLDER / "archive")
    (layer,) = run_dialog("dafne:detectfolder", given)
    assert_is_styled_and_has_the_slider(layer)


@pytest.mark.skipif("database" not in GIVEN, reason="DAFNE_POSTGIS does not name a server")
def test_a_saved_connection_takes_the_result_and_its_table_is_never_replaced():
    server, uri = json.loads(GIVEN["database"]), QgsDataSourceUri()
    uri.setConnection(*(server[key] for key in ("host", "port", "dbname", "user", "password")))
    provider = QgsProviderRegistry.instance().providerMetadata("postgres")
    saving = {"saveUsername": True, "savePassword": True}
    provider.saveConnection(provider.createConnection(uri.uri(), saving), "harbour")
    given = {"INPUT": load(GIVEN["small"]), "DATABASE": "harbour", "TABLE": "cars"}
    (layer,) = run_dialog("dafne:detect", given)
    assert layer.providerType() == "postgres" and shown(layer) > 20
    assert isinstance(layer.renderer(), QgsCategorizedSymbolRenderer)
    with pytest.raises(QgsProcessingException, match="exists already"):
        processing.run("dafne:detect", given | {"OUTPUT": "TEMPORARY_OUTPUT"})


def test_an_output_that_is_open_is_refused():
    raster = load(GIVEN["small"])
    QgsProject.instance().addMapLayer(QgsVectorLayer(str(FOLDER / "defaults.fgb"), "mine"))
    with pytest.raises(QgsProcessingException, match="open in QGIS as 'mine'"):
        processing.run("dafne:detect", {"INPUT": raster, "OUTPUT": str(FOLDER / "defaults.fgb")})
    finish()
