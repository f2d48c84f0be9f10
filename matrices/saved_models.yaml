# What loads a saved model.
sources:
  keras: keras-team/keras keras/src/legacy/saving/legacy_h5_format.py; model-labelled for the releases that wrote each version
  tensorflow: TF_GRAPH_DEF_VERSION in TensorFlow's core/public/version.h; the ranges are model-labelled
  onnxruntime: each release's Linux wheel was given models with rising versions, until it refused them
  bytecode: the opcode module of each Python from conda-forge; checked against what each marshals of its standard library

# A requirement, with why. Without a warning's requirement, a model may still load. With `unless` installed, it does.
# {version} and {series} are those that the file names.
needs:
  keras_2: &keras-2 {requirement: tensorflow<2.16, unless: tf-keras,
    why: "TensorFlow 2.16 and later have Keras 3, which refuses many files of Keras 2"}
  floor: &floor {requirement: "tensorflow>={series}", severity: warning, why: an older release may lack its layers or ops}
  h5py: &h5py {requirement: h5py, why: Keras reads the file with it}
  h5py_2: &h5py-2 {requirement: h5py<3, severity: warning, why: Keras before TensorFlow 2.5 fails on the strings of h5py 3}
  tf_keras: &tf-keras {requirement: tf-keras, why: "tf-keras wrote it, and Keras 3 refuses many files of Keras 2"}
  tf_1_keras: &tf-1-keras {requirement: tensorflow<2, severity: warning, why: Keras of that age was made for TensorFlow 1}
  own_keras: &own-keras {requirement: "keras=={version}", severity: warning, why: tf.keras may not know all of its layers}
  graph: &graph {requirement: tensorflow<2, severity: warning,
    why: "TensorFlow 2 loads it only through tf.compat.v1, and lacks the ops of tf.contrib"}
  not_keras_3: &not-keras-3 {requirement: tensorflow<2.16, severity: warning, unless: tf-keras,
    why: "TensorFlow 2.16 and later have Keras 3, whose load_model and load_weights refuse this format"}
  torch: {requirement: torch, why: it is a PyTorch checkpoint}
  weights_only: {requirement: torch<2.6,
    why: "later, torch.load refuses other libraries' classes unless you trust the file and pass weights_only=False"}

# By the version in the file. The first row whose pattern matches holds. The nearest release to `prefers` is taken.
keras:
  - {pattern: "1.*", needs: [*tf-1-keras, *keras-2, *h5py-2, {requirement: keras<2.3, why: later releases do not convert the layers of Keras 1}]}
  - {pattern: "2.[01].*-tf", needs: [*keras-2, *h5py], prefers: tensorflow==1.15.*}
  - {pattern: "2.2.4-tf", needs: [*keras-2, *h5py], prefers: tensorflow==2.1.*}
  - {pattern: "2.3.0-tf", needs: [{<<: *floor, requirement: tensorflow>=2.2}, *keras-2], prefers: tensorflow==2.2.*}
  - {pattern: "2.[0-2].*", needs: [*tf-1-keras, *keras-2, *own-keras, *h5py-2]}
  - {pattern: "2.3.*", prefers: tensorflow==1.15.*,
    needs: [{requirement: tensorflow<2.3, severity: warning, why: Keras 2.3 was made for earlier releases}, *keras-2, *own-keras, *h5py-2]}
  - {pattern: "2.4.*", needs: [{<<: *floor, requirement: tensorflow>=2.3}, *keras-2], prefers: tensorflow==2.4.*}
  - {pattern: "2.1[6-9].*", needs: [*floor, *tf-keras], prefers: "tensorflow=={series}.*"}
  - {pattern: "2.2?.*", needs: [*floor, *tf-keras], prefers: "tensorflow=={series}.*"}
  - {pattern: "2.*", needs: [*floor, *keras-2], prefers: "tensorflow=={series}.*"}
  - needs: [{<<: *floor, requirement: "keras>={series}"}, {requirement: keras>=3, why: Keras 2 does not read the files of Keras 3}]
tensorflow:
  - {pattern: "1.*", needs: [*floor, *graph], prefers: "tensorflow=={series}.*"}
  - {pattern: "2.?.*", needs: [*floor, *not-keras-3], prefers: "tensorflow=={series}.*"}
  - {pattern: "2.1[0-5].*", needs: [*floor, *not-keras-3], prefers: "tensorflow=={series}.*"}
  - {needs: [*floor], prefers: "tensorflow=={series}.*"}

# TensorFlow's files that name no release: a checkpoint's .index, with names or with objects, and a frozen graph.
unversioned:
  checkpoint: {needs: [*graph]}
  object_checkpoint: {needs: [*not-keras-3]}
  graph_1: {needs: [*graph]}
  graph_2: {needs: [{<<: *floor, requirement: tensorflow>=2.1}]}
last_graph_version_1: 134  # TensorFlow 1.15's

# The highest IR version, ai.onnx opset and ai.onnx.ml opset that a release takes. Those that raise none are left out.
onnxruntime:
  "1.2": {ir: 6, opset: 11, ml: 2}
  "1.3": {ir: 7, opset: 12, ml: 2}
  "1.6": {ir: 7, opset: 13, ml: 2}
  "1.8": {ir: 7, opset: 14, ml: 2}
  "1.9": {ir: 8, opset: 15, ml: 2}
  "1.11": {ir: 8, opset: 16, ml: 3}
  "1.12": {ir: 8, opset: 17, ml: 3}
  "1.14": {ir: 8, opset: 18, ml: 3}
  "1.15": {ir: 9, opset: 19, ml: 3}
  "1.17": {ir: 9, opset: 20, ml: 4}
  "1.18": {ir: 10, opset: 21, ml: 5}
  "1.21": {ir: 10, opset: 22, ml: 5}
  "1.23": {ir: 11, opset: 23, ml: 5}
  "1.24": {ir: 13, opset: 25, ml: 5}
  "1.25": {ir: 13, opset: 26, ml: 5}
  "1.32": {ir: 14, opset: 28, ml: 5}

# How each Python marshals a function, such as a Lambda layer's.
#   header: the number of integers before the instructions
#   opcodes; caches: the empty two-byte words after an opcode
#   always, never: [opcode, argument]. These are RESUME 0, and what another Python means by the same opcode
#   lines_cover_code: whether the table of lines spans all the instructions, which alone tells 3.10 from 3.9
bytecode:
  "3.6":
    header: 5
    opcodes: 1-5 9-12 15-17 19-20 22-29 50-52 55-57 59-73 75-98 100-116 119-122 124-127 130-133 135-138 141-158
    never: &resume [[151, 0], [149, 0], [128, 0]]
  "3.7":
    header: 5
    opcodes: 1-5 9-12 15-17 19-20 22-29 50-52 55-57 59-73 75-98 100-116 119-122 124-126 130-133 135-138 141-158 160-161
    never: *resume
  "3.8":
    header: 6
    opcodes: 1-6 9-12 15-17 19-20 22-29 50-57 59-73 75-79 81-98 100-116 122 124-126 130-133 135-138 141-158 160-163
    never: [[162, 1], [163, 1]]
    lines_cover_code: false
  "3.9":
    header: 6
    opcodes: 1-6 9-12 15-17 19-20 22-29 48-52 54-57 59-79 82-87 89-98 100-118 121-122 124-126 130-133 135-138 141-148 154-157
      160-165
    never: &comparisons [[107, 6], [107, 7], [107, 8], [107, 9], [107, 10]]
    lines_cover_code: false
  "3.10":
    header: 6
    opcodes: 1-6 9-12 15-17 19-20 22-34 49-52 54-57 59-79 82-87 89-119 121-122 124-126 129-133 135-138 141-148 152 154-157 160-165
    never: *comparisons
    lines_cover_code: true
  "3.11":
    header: 5
    opcodes: 1-2 9-12 15 25 30-33 35-37 49-54 60-61 68-71 74-75 82-112 114-120 122-126 128-140 142 144-149 151-152 155-157 160
      162-166 171-176
    caches: {25: 4, 60: 1, 92: 1, 95: 4, 106: 4, 107: 2, 116: 5, 122: 1, 160: 10, 166: 1, 171: 4}
    always: [[151, 0]]
  "3.12":
    header: 5
    opcodes: 1-5 9 11-12 15 25-27 30-33 35-37 49-55 60-61 68-69 71 74-75 83 85 87 89-110 114-147 149-152 155-157 162-165 171-176
    caches: {25: 1, 60: 1, 92: 1, 93: 1, 95: 4, 106: 9, 107: 1, 116: 4, 122: 1, 123: 1, 141: 1, 171: 3}
    always: [[151, 0]]
  "3.13":
    header: 5
    opcodes: 1-2 4-16 18-69 71-118 149
    caches: {5: 1, 39: 1, 40: 3, 45: 1, 53: 3, 58: 1, 59: 1, 72: 1, 77: 1, 82: 9, 91: 4, 93: 1, 97: 1, 98: 1, 99: 1, 100: 1,
      104: 1, 108: 4, 117: 1}
    always: [[149, 0]]
  "3.14":
    header: 5
    opcodes: 1-2 4-16 18-120 128
    caches: {38: 1, 39: 3, 44: 5, 52: 3, 55: 3, 56: 1, 57: 1, 70: 1, 75: 1, 80: 9, 92: 4, 96: 1, 100: 1, 101: 1, 102: 1, 103: 1,
      106: 1, 110: 4, 119: 1}
    always: [[128, 0]]
