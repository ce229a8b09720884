import numpy as np
import pytest
import rasterio
from affine import Affine
from hypothesis import given
from hypothesis import strategies as st
from rasterio.enums import ColorInterp
from rasterio.rpc import RPC

from dafne_geo.errors import DafneError
from dafne_geo.raster.opening import public_name
from dafne_geo.raster.pixels import Extent, Pixels
from dafne_geo.raster.reader import SceneReader
from dafne_geo.raster.scene import Reading, Scene
from dafne_geo.raster.windows import Tiling
from tests.painting import GRID, save

NOISE = np.random.default_rng(0).integers(1, 256, (3, 70, 90), np.uint8)
LIMITS = Reading(limits_m=(0.15, 0.4))


def whole(path, reading=LIMITS):
    with Scene(str(path), reading) as scene:
        return scene.read(scene.bounds()).rgb.transpose(2, 0, 1)


@pytest.mark.parametrize("transposed", [False, True])
@pytest.mark.parametrize("x", [1, -1])
@pytest.mark.parametrize("y", [1, -1])
def test_flips_and_quarter_turns_are_undone(tmp_path, transposed, x, y):
    values, grid = NOISE[:, ::y, ::x], GRID @ Affine(x, 0, 90 * (x < 0), 0, y, 70 * (y < 0))
    if transposed:
        values, grid = values.transpose(0, 2, 1), grid @ Affine(0, 1, 0, 1, 0, 0)
    assert np.array_equal(whole(save(tmp_path / "a.tif", values, grid)), NOISE)


def test_finer_pixels_are_averaged_and_coarser_ones_enlarged(tmp_path):
    fine = save(tmp_path / "fine.tif", NOISE, GRID @ Affine.scale(0.3))
    assert np.abs(whole(fine) - NOISE.reshape(3, 35, 2, 45, 2).mean(axis=(2, 4))).max() <= 0.5
    assert whole(save(tmp_path / "coarse.tif", NOISE, GRID @ Affine.scale(3.2))).shape == (
        3,
        140,
        180,
    )


@pytest.mark.parametrize(
    "change", [Affine.scale(0.37), Affine.scale(2.3), Affine.scale(1, 1.3), Affine.shear(20)]
)
def test_a_window_has_the_pixels_that_the_whole_has_there(tmp_path, change):
    with Scene(str(save(tmp_path / "a.tif", NOISE, GRID @ change)), LIMITS) as scene:
        difference = (
            scene.read(Extent(11, 7, 43, 39)).rgb.astype(int)
            - scene.read(scene.bounds()).rgb[7:39, 11:43]
        )
    assert np.abs(difference).max() <= 1


@pytest.mark.parametrize("nodata", [None, 7])
@pytest.mark.parametrize("seed", range(3))
def test_the_kept_reduced_copy_equals_reading_again_in_any_order(tmp_path, nodata, seed):
    values = np.tile(NOISE, (1, 3, 3))
    values[:, 50:140, 30:100] = 7
    path = save(tmp_path / "a.tif", values, nodata=nodata)
    with Scene(str(path), LIMITS) as scene, SceneReader(scene) as reader:
        wanted = [scene.read(scene.bounds(r), r) for r in (4, 16)]
        windows = list(Tiling(128, 32, 32).windows(scene.bounds(), 1))
        for window in np.random.default_rng(seed).permutation(windows):
            reader.read(window.extent)
        scene.read = None
        for reduction, pixels in zip((4, 16), wanted, strict=True):
            kept = reader.read(scene.bounds(reduction), reduction)
            assert np.array_equal(kept.rgb, pixels.rgb)
            assert np.array_equal(kept.valid(), pixels.valid())


@pytest.mark.parametrize(
    ("count", "dtype", "names", "bands"),
    [
        (1, "uint16", None, (1,)),
        (2, "uint8", None, (1,)),
        (3, "uint16", None, (1, 2, 3)),
        (4, "uint8", None, (1, 2, 3)),
        (4, "uint16", None, (3, 2, 1)),
        (8, "uint16", None, (5, 3, 2)),
        (3, "uint8", ("Blue", "Green", "Red"), (3, 2, 1)),
        (5, "float32", ("nir", "red", "green", "blue", "edge"), (2, 3, 4)),
    ],
)
def test_bands_follow_descriptions_and_else_their_number(tmp_path, count, dtype, names, bands):
    path = save(tmp_path / "a.tif", np.ones((count, 8, 8), dtype))
    with rasterio.open(path, "r+") as file:
        file.descriptions = names or file.descriptions
    with Scene(str(path), LIMITS) as scene:
        assert scene.bands == bands


def test_colour_tags_decide_over_the_number_of_bands(tmp_path):
    path = save(tmp_path / "a.tif", np.ones((4, 8, 8), "uint16"))
    with rasterio.open(path, "r+") as file:
        file.colorinterp = [
            ColorInterp.red,
            ColorInterp.green,
            ColorInterp.blue,
            ColorInterp.undefined,
        ]
    with Scene(str(path), LIMITS) as scene:
        assert scene.bands == (1, 2, 3)


@pytest.mark.parametrize(
    ("dtype", "gain", "empty", "nodata"),
    [("uint16", 8, 0, None), ("float32", 1e-3, np.nan, None), ("int16", 40, -9999, -9999)],
)
def test_deep_values_get_one_stretch_that_empty_pixels_do_not_move(
    tmp_path, dtype, gain, empty, nodata
):
    values = (NOISE.astype(float) * gain).astype(dtype)
    values[:, :20] = empty
    found = whole(save(tmp_path / "a.tif", values, nodata=nodata)).astype(int)
    assert not found[:, :20].any()
    assert np.abs(found - NOISE)[:, 20:].max() <= 2


def test_a_palette_is_looked_up_before_averaging(tmp_path):
    path = save(
        tmp_path / "a.tif", np.tile(np.uint8([[[1, 9]]]), (1, 8, 4)), GRID @ Affine.scale(0.3)
    )
    with rasterio.open(path, "r+") as file:
        file.write_colormap(1, {1: (200, 0, 0, 255), 5: (0, 255, 0, 255), 9: (0, 0, 100, 255)})
    assert whole(path)[:, 1, 1].tolist() == [100, 0, 50]


def test_unusable_rasters_are_refused_with_the_cause(tmp_path):
    terms = [1.0] + [0.0] * 19
    rpcs = RPC(0, 1, 50, 1, terms, terms, 0, 1, 10, 1, terms, terms, 0, 1)
    (tmp_path / "huge.vrt").write_text(
        '<VRTDataset rasterXSize="2000000000" rasterYSize="2000000000">'
        '<VRTRasterBand dataType="Byte" band="1"/></VRTDataset>'
    )
    cases = {
        "pixels of 10 m.*0.4 m.*--resolution": save(
            tmp_path / "s2.tif", NOISE, GRID @ Affine.scale(40)
        ),
        "orthorectify it first": save(tmp_path / "rpc.tif", NOISE, None, None, rpcs=rpcs),
        "outside its own CRS": save(tmp_path / "crs.tif", NOISE, crs="EPSG:4326"),
        "complex": save(tmp_path / "sar.tif", NOISE.astype("complex64")),
        "the limit is": tmp_path / "huge.vrt",
    }
    for cause, path in cases.items():
        with pytest.raises(DafneError, match=cause):
            whole(path)
    with pytest.raises(DafneError, match="has no band 4"):
        whole(save(tmp_path / "a.tif", NOISE), Reading(bands=(4, 2, 1)))


@pytest.mark.parametrize(
    ("driver", "suffix"),
    [("GTiff", "tif"), ("JPEG", "jpg"), ("PNG", "png"), ("JP2OpenJPEG", "jp2")],
)
def test_a_truncated_file_is_never_read_as_empty_ground(tmp_path, driver, suffix):
    path = save(tmp_path / f"a.{suffix}", np.tile(NOISE, (1, 4, 4)), driver=driver)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    with pytest.raises(DafneError, match=f"a.{suffix} cannot be"):
        whole(path)


@given(
    st.integers(1, 9000), st.integers(384, 3000), st.sampled_from([0, 32, 96, 128]), st.booleans()
)
def test_cores_cover_a_scene_once_and_have_their_halo(size, window, halo, fixed):
    window = window // 32 * 32
    spans = Tiling(window, halo, 32, fixed).spans(0, size)
    assert [span[1] for span in spans] == [0] + [span[2] for span in spans[:-1]]
    assert spans[-1][2] == size
    for start, core_start, core_end, end in spans:
        assert (
            start % 32 == end % 32 == 0 and end - start <= window and core_start < core_end <= end
        )
        assert core_start - start >= min(halo, core_start) and end - core_end >= min(
            halo, size - core_end
        )


def test_a_name_loses_its_secrets_and_keeps_its_file():
    assert (
        public_name("https://me:p%40ss@example.org/a/b.tif?sig=x") == "https://example.org/a/b.tif"
    )
    assert (
        public_name("/vsicurl/https://example.org/b.tif?sig=x")
        == "/vsicurl/https://example.org/b.tif"
    )
    assert (
        public_name("/vsicurl?header.Key=x&url=https%3A%2F%2Fexample.org%2Fb.tif%3Fsig%3Dx")
        == "https://example.org/b.tif"
    )
    assert public_name("data/what? #2@home.tif") == "data/what? #2@home.tif"


def test_a_reduced_copy_holds_the_means_of_squares_of_four():
    rgb = NOISE.transpose(1, 2, 0)
    reduced = Pixels(rgb).reduced().rgb
    assert reduced.shape == (18, 23, 3)
    assert (
        np.abs(reduced[:17, :22] - rgb[:68, :88].reshape(17, 4, 22, 4, 3).mean(axis=(1, 3))).max()
        <= 0.5
    )
