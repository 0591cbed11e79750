from tests.site.preferences import PREFERENCES


def test_the_page_negotiates_as_the_server_does(node):
    for header, language in PREFERENCES.items():
        tags = [entry.partition(";")[0] for entry in header.split(",")]
        script = "(tags) => negotiateLanguage(tags, ['en', 'nb', 'tr'])"
        assert node.run(script, tags) == language, header
