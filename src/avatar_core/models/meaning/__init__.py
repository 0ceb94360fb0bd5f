"""Small multilingual models that compare texts by their meaning. They run on ONNX Runtime."""
