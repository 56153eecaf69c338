import numpy as np
import pytest
import torch
from scipy.stats import multivariate_normal
from writers import KNOWN, LETTER

from penname.features.writing import Writing
from penname.language.stopwords import STOPWORDS
from penname.models.bundle import SHIPPED, load_bundle
from penname.training.sun2023.fit import Siamese
from penname.training.sun2023.heads import Heads, joint_loss
from penname.verification.contract import Case
from penname.verification.sun2023.heads import BayesFactor
from penname.verification.sun2023.inputs import Batch, preprocess, units_of
from penname.verification.sun2023.model import Network
from penname.verification.sun2023.settings import NetworkSettings


@pytest.fixture(scope="module")
def bundle():
    return load_bundle(SHIPPED / "sun2023", "sun2023")


@pytest.mark.parametrize(
    ("pair", "wanted"), [((0, 0), 0.143841), ((1, 1), 0.310508), ((1, -1), -0.356159)]
)
def test_the_bayes_factor_in_one_dimension(pair, wanted):
    factor = BayesFactor(np.zeros(1), np.eye(1), np.eye(1))
    assert factor(*np.array(pair, float)[:, None]) == pytest.approx(wanted, abs=1e-6)


def test_the_bayes_factor_equals_the_joint_gaussian_density():
    rng = np.random.default_rng(0)
    mean, first, second = rng.normal(size=(3, 4))
    style, noise = (root @ root.T + np.eye(4) for root in rng.normal(size=(2, 4, 4)))
    together = multivariate_normal(
        np.tile(mean, 2), np.block([[style + noise, style], [style, style + noise]])
    )
    apart = multivariate_normal(mean, style + noise)
    wanted = together.logpdf([*first, *second]) - apart.logpdf(first) - apart.logpdf(second)
    factor = BayesFactor(mean, np.linalg.inv(style), np.linalg.inv(noise))
    assert factor(first, second) == pytest.approx(wanted)


def test_numpy_inference_equals_torch(bundle):
    network, texts = Network(bundle), [Writing(LETTER), Writing(KNOWN[0])]
    model = Siamese(network.settings, network.vocabulary, 0).eval()
    arrays = bundle.arrays | {"encoder.words": network.encoder["words"]}
    model.load_state_dict({name: torch.tensor(arrays[name]) for name in model.state_dict()})
    batch = Batch.of([units_of(t.text, network.settings) for t in texts], network.vocabulary, 15)
    with torch.no_grad():
        stylometry = torch.tensor(np.array([network.stylometry(text) for text in texts])).float()
        vectors = torch.cat([model.encoder(batch), stylometry], dim=1)
        outputs = model.heads(vectors[:1], vectors[1:])
    assert vectors.shape == (2, 70)
    assert network.embed(texts[0]).vector == pytest.approx(vectors[0].numpy(), abs=1e-4)
    wanted = {
        "dml": outputs.metric.logit(),
        "bfs": outputs.log_ratio,
        "ual": outputs.adapted.logit(),
    }
    measured = network.decide(Case(*texts))[0]
    assert measured == pytest.approx(
        {head: value.item() for head, value in wanted.items()}, abs=1e-3
    )


def test_the_character_network_is_a_convolution(bundle):
    network = Network(bundle)
    encoder = Siamese(network.settings, network.vocabulary, 0).eval().encoder
    spellings = network.vocabulary.encode(["lorries", "a"], 15)[1]
    letters = torch.tensor(spellings)
    embedded = (encoder.characters[letters] * (letters > 0)[..., None]).transpose(1, 2)
    convolved = torch.conv1d(
        embedded, encoder.filters.permute(2, 1, 0), encoder.filter_bias, padding=3
    )
    assert torch.allclose(encoder._spelled(spellings), convolved.tanh().amax(2), atol=1e-6)


@pytest.mark.parametrize("windows", [False, True])
def test_attention_sums_to_one_over_the_tokens(bundle, windows, monkeypatch):
    monkeypatch.setitem(bundle.manifest.settings, "windows", windows)
    network, text = Network(bundle), Writing(LETTER)
    embedded = network.embed(text)
    assert embedded.attention.sum() == pytest.approx(1, abs=1e-4)
    assert embedded.tokens.count("Harwick") == 1
    spans = network.attention(Case(text, text)).spans
    assert [text.text[span.start : span.end] for span in spans[:3]] == ["Dear", "Ms", "Okafor"]


@pytest.mark.parametrize("end_to_end", [True, False])
def test_which_losses_reach_the_encoder(end_to_end):
    torch.manual_seed(0)
    heads, same = Heads(NetworkSettings(end_to_end=end_to_end)), torch.tensor([1.0, 0.0])
    vectors = (0.2 * torch.randn(2, 2, 70)).requires_grad_()
    outputs = heads(*vectors)
    joint_loss(outputs._replace(metric=outputs.metric.detach()), same).backward()
    assert (vectors.grad is not None) == end_to_end


def test_the_detector_answers_one_half(bundle, monkeypatch):
    monkeypatch.setitem(bundle.manifest.settings, "detector", True)
    case = Case(Writing(LETTER), Writing(KNOWN[0]))
    for bias, fires in ((50, True), (-50, False)):
        monkeypatch.setitem(bundle.arrays, "detector.6.bias", np.array([bias]))
        score = Network(bundle)(case)
        assert (score.abstains, score.native == 0.5) == (fires, fires)


def test_preprocessing_and_the_function_words():
    assert preprocess('"Nooooo!!!!" ---') == "'Nooo!!' --"
    assert len(STOPWORDS) == 179
