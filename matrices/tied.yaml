# Libraries that fit only some CUDA or some releases of a framework, and whose metadata does not say so.
#   names:     patterns of the distributions that are builds of it. The default is its own name
#   module:    what it is imported as, if that import must find the environment's CUDA
#   builds:    the first that fits the environment is taken. Each may give ranges for `cuda`, `cudnn` and `frameworks`
#   loads:     a dotted name that `create` looks up, where importing the library loads too little to show a fault
#   chooses:   the framework whose release it pins, and so decides where the user does not
#   operation: Python 3.6 that `verify` runs, with `on_gpu`, `frameworks` and `skip(why)`
onnxruntime-gpu:
  source: the libraries that the Linux wheels of 1.18.1, 1.19.2, 1.26.0, 1.27.0 and 1.32.0 need; before 1.18, its documentation
  module: onnxruntime
  builds:
    - {cuda: ==13.*, cudnn: ==9.*, requirement: onnxruntime-gpu>=1.27}
    - {cuda: ==12.*, cudnn: ==9.*, requirement: "onnxruntime-gpu>=1.19,<1.27"}
    - {cuda: ==11.*, cudnn: ==8.*, requirement: "onnxruntime-gpu>=1.7,<1.19"}
  # It lists the CUDA provider even where that cannot load, so only a session shows it. The model is y = -x.
  operation: |
    import numpy, onnxruntime
    model = bytes.fromhex("08043a320a0b0a017812017922034e65671201675a0f0a0178120a0a0808"
                          "0112040a020802620f0a0179120a0a08080112040a02080242021009")
    provider = "CUDAExecutionProvider" if on_gpu else "CPUExecutionProvider"
    session = onnxruntime.InferenceSession(model, providers=[provider])
    assert provider in session.get_providers(), provider + " did not load"
    assert session.run(None, {"x": numpy.float32([1, 2])})[0].tolist() == [-1, -2], "the result is wrong"

cupy:
  source: the releases of each name on the default index
  names: [cupy, cupy-cuda*]
  module: cupy
  builds:
    - {cuda: ==13.*, requirement: cupy-cuda13x>=13.6}
    - {cuda: ==12.*, requirement: cupy-cuda12x>=11.5}
    - {cuda: ">=11.2,<12", requirement: "cupy-cuda11x>=11,<14"}
    - {cuda: ==11.1, requirement: "cupy-cuda111>=8.1,<13"}
    - {cuda: ==11.0, requirement: "cupy-cuda110>=7.8,<13"}
    - {cuda: ==10.2, requirement: "cupy-cuda102>=7.2,<13"}
  operation: |
    if not on_gpu:
        skip("it needs a GPU")
    import cupy
    assert (cupy.asarray([1.0, 2.0]) * 2).get().tolist() == [2, 4], "the result is wrong"

transformers:
  source: the range of its `torch` extra in the last release of each series from 4.20; 5.0 has no code for TensorFlow or JAX
  loads: transformers.PreTrainedModel
  builds:
    - {frameworks: {torch: "<1.7"}, requirement: transformers<4.23}
    - {frameworks: {torch: "<1.9"}, requirement: transformers<4.28}
    - {frameworks: {torch: "<1.10"}, requirement: transformers<4.33}
    - {frameworks: {torch: "<1.11"}, requirement: transformers<4.37}
    - {frameworks: {torch: "<2"}, requirement: transformers<4.48}
    - {frameworks: {torch: "<2.1"}, requirement: transformers<4.52}
    - {frameworks: {torch: "<2.2"}, requirement: transformers<4.56}
    - {frameworks: {torch: "<2.4"}, requirement: transformers<5.1}
    - {frameworks: {torch: "<2.5"}, requirement: transformers<5.14}  # 5.14.1 claims 2.4, and its models do not import
    - {frameworks: {torch: "<2.6"}, requirement: transformers<5.20}
    - {frameworks: {torch: ""}, requirement: transformers}
    - {frameworks: {tensorflow: ""}, requirement: transformers<5}
    - {frameworks: {jax: ""}, requirement: transformers<5}
  operation: |
    if "torch" not in frameworks:
        skip("it is checked only with PyTorch")
    import torch, transformers
    sizes = dict(vocab_size=8, hidden_size=8, intermediate_size=8, num_hidden_layers=1, num_attention_heads=1)
    device = "cuda" if on_gpu else "cpu"
    model = transformers.BertModel(transformers.BertConfig(**sizes)).to(device)
    assert torch.isfinite(model(torch.tensor([[1, 2]], device=device))[0]).all(), "the result is not finite"

vllm:
  source: "vllm-project/vllm#44335: its wheels are for CUDA 13 from 0.20. Those before 0.3 do not pin torch, and so seem to fit any"
  chooses: torch
  builds:
    - {cuda: ==13.*, requirement: vllm>=0.20}
    - {cuda: ==12.*, requirement: "vllm>=0.3,<0.20"}
    - {requirement: vllm>=0.3}

xformers:
  source: its metadata
  chooses: torch
  builds: [{requirement: xformers}]
