import pytest

from textcond.views import view


@pytest.fixture
def shown(request, site):
    """The result of the figure that the test is named after, with any changes by the reader."""
    figure = site.lesson.figures[request.node.name.removeprefix("test_").replace("_", "-")]

    def result(**changes):
        return view(figure.widget).result(figure.params | {k: str(v) for k, v in changes.items()})

    return result
