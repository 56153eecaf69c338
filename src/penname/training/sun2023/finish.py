def finish(bundle, documents, pairs):
    return bundle
