# Python packages that do not fit together, and installs that fail.
- id: numpy-2
  cause: dependency-too-new
  stage: packages
  says: [_ARRAY_API not found, compiled using NumPy 1.x cannot be run in, was removed in the NumPy 2.0 release, "numpy.dtype size changed...Expected 96",
    "Unable to convert function return value to a Python type! The signature was () -> handle", Unable to avoid copy while creating an array,
    "RuntimeError: Numpy is not available"]
  pin: numpy<2
  summary: A package was built for NumPy 1, and NumPy 2 is installed
  fix: Run {pin}. {fresh}
  source: tensorflow/tensorflow#91042
- id: numpy-aliases-removed
  cause: dependency-too-new
  stage: packages
  says: ["module 'numpy' has no attribute '{name}'"]
  about: [object, bool, int, float, str, complex, long, unicode, typedict, asscalar]
  pin: numpy<1.24
  summary: NumPy removed np.{name}, which this code uses
  fix: Run {pin}. In your own code, use Python's built-in type. {fresh}
  source: NumPy 1.24's release notes
- id: numpy-symbolic-tensor
  framework: tensorflow
  cause: dependency-too-new
  stage: packages
  says: ["Cannot convert a symbolic Tensor (...strided_slice...to a numpy array"]
  pin: numpy<1.20
  summary: This TensorFlow's recurrent layers fail with NumPy 1.20 and later
  fix: Run {pin}. {fresh}
  source: TensorFlow 2.4, array_ops.py
- id: numpy-too-old
  cause: version-mismatch
  stage: packages
  generic: true
  says: [module compiled against API version, numpy.ndarray size changed, numpy.dtype size changed, numpy.ufunc size changed, "module 'numpy' has no attribute 'dtypes'",
    "No module named 'numpy._core", "No module named 'numpy.exceptions", "No module named 'numpy.core._multiarray_umath"]
  follows: [numpy-2, user-site-shadows]
  fixed_by: [numpy<2]
  summary: A package was built for another NumPy than the installed one, most often a newer one
  fix: "{doctor} for the range of NumPy that fits. {fresh}"
  source: NumPy's C API check
- id: numpy-import-failed
  cause: version-mismatch
  says: [multiarray failed to import, umath failed to import, Importing the numpy C-extensions failed, "initialization of _pywrap_checkpoint_reader raised"]
  follows: [numpy-2, numpy-too-old, mixed-installers]
  fixed_by: [numpy<2]
  summary: A compiled module cannot use the installed NumPy
  fix: "Likeliest first: NumPy is too new or too old for it; two copies of NumPy are mixed. {doctor} to tell them apart."
  source: NumPy's C API check
- id: protobuf-too-new
  cause: dependency-too-new
  stage: packages
  says: [Descriptors cannot be created directly, Descriptors cannot not be created directly]
  pin: protobuf<3.21
  summary: protobuf is too new for a package's generated code
  fix: Run {pin}. {fresh}
  source: tensorflow/tensorflow#56266
- id: protobuf-api-removed
  cause: dependency-too-new
  stage: packages
  says: ["object has no attribute 'GetPrototype'", "unexpected keyword argument 'including_default_value_fields'"]
  pin: protobuf<5
  summary: protobuf has dropped a function that a package calls
  fix:
    tensorflow: Upgrade that package, or if TensorFlow is older than 2.20 run {pin}. {fresh}
    other: Upgrade that package, or run {pin}.
  source: protobuf's Python API
- id: protobuf-too-old
  cause: version-mismatch
  stage: packages
  says: ["cannot import name '{name}' from 'google.protobuf", "Protobuf Gencode/Runtime", "unexpected keyword argument 'serialized_options'", "has no attribute '_internal_create_key'"]
  summary: protobuf is of another version than a package's generated code needs
  fix: "`python -m pip check` names the packages that disagree; `cannot import name 'builder'` needs protobuf 3.20. {fresh}"
  source: protobuf's generated code
- id: h5py-3
  framework: tensorflow
  cause: dependency-too-new
  stage: packages
  says: ["'str' object has no attribute 'decode'"]
  needs: [hdf5, h5py, keras, load_model, load_weights]
  pin: h5py<3
  summary: This Keras cannot load models with h5py 3
  fix: Run {pin}. {fresh}
  source: tensorflow/tensorflow#44467
- id: wrapt-too-new
  framework: tensorflow
  cause: dependency-too-new
  stage: packages
  says: ["descriptor does not support '_DictWrapper' objects", "descriptor does not support '_TupleWrapper' objects"]
  pin: wrapt<1.15
  summary: wrapt is too new for TensorFlow's saving code
  fix: Set WRAPT_DISABLE_EXTENSIONS=true, or under Python 3.11 and older run {pin}.
  source: tensorflow/tensorflow#60687
- id: numpy-too-new-for-export
  framework: tensorflow
  cause: dependency-too-new
  stage: packages
  says: ["'builtin_function_or_method' object has no attribute '_tf_api_names'"]
  pin: numpy<2.6
  summary: NumPy is too new for this TensorFlow
  fix: Run {pin}.
  source: importing 2.20.0 to 2.22.1 with NumPy 2.6.0
- id: numba-too-new-for-librosa
  cause: dependency-too-new
  stage: packages
  says: ["No module named 'numba.decorators'"]
  pin: numba<0.49
  summary: numba is too new for a package, most often librosa 0.7
  fix: Run {pin}.
  source: importing librosa 0.7.2 with numba 0.51
- id: llvmlite-too-new
  cause: dependency-too-new
  stage: packages
  says: ["create_target_machine() got an unexpected keyword argument 'jitdebug'"]
  pin: llvmlite<0.32
  summary: llvmlite is too new for this numba
  fix: Run {pin}.
  source: importing numba 0.46 to 0.48 with llvmlite 0.34
- id: pyyaml-too-new
  cause: dependency-too-new
  stage: packages
  says: ["load() missing 1 required positional argument: 'Loader'"]
  pin: pyyaml<6
  summary: From PyYAML 6, yaml.load needs a loader
  fix: Call yaml.safe_load in its place, or run {pin}.
  source: importing kopt with PyYAML 6.0
- id: gast-too-new
  framework: tensorflow
  cause: dependency-too-new
  stage: packages
  outcome: goes-on
  says: ["module 'gast' has no attribute", "Bad argument number for Name: 3, expecting 4"]
  pin: gast==0.2.2
  summary: gast does not fit AutoGraph
  fix: Install the version that `python -m pip check` asks for; up to TensorFlow 2.1, run {pin}.
  source: the metadata of TensorFlow 1.15 to 2.1
- id: setuptools-too-new
  cause: dependency-too-new
  stage: packages
  says: ["No module named 'pkg_resources'", "No module named 'distutils", "module 'distutils' has no attribute 'version'"]
  pin: setuptools<81
  summary: A package imports pkg_resources or distutils, which current setuptools and Python lack
  fix: Run {pin}.
  source: tensorflow/tensorboard#7107
- id: keras-mismatch
  framework: tensorflow
  cause: version-mismatch
  stage: packages
  says: [Another metric with the same name already exists, "cannot import name 'dtensor' from 'tensorflow", "module 'tensorflow.compat.v2.__internal__' has no attribute",
    "module 'tensorflow.compat.v2' has no attribute '__internal__'", "module 'tensorflow._api.v2.compat.v2.__internal__' has no attribute", "Keras requires TensorFlow 2",
    "module 'tensorflow.python.{name}' has no attribute", "cannot import name '{name}' from 'tensorflow.python", "No module named 'tensorflow.python.keras",
    "module 'tensorflow' has no attribute 'keras'", "No module named 'tensorflow_core.", "No module named 'tensorflow_estimator", "No module named 'keras.api",
    "cannot import name 'keras' from 'tensorflow", "No module named 'tensorflow.keras'", "No module named 'tensorflow.compat"]
  summary: Keras, the estimator or another package is made for another release of TensorFlow
  fix: Up to 2.15, Keras and the estimator must be of TensorFlow's own series. Import from `tensorflow.keras`, never `tensorflow.python`. {doctor} for the versions. {fresh}
  source: keras-team/keras#15579
- id: keras-3
  framework: tensorflow
  cause: dependency-too-new
  stage: packages
  says: [Unrecognized keyword arguments passed to, "Unrecognized keyword arguments: ['batch_input_shape", Keras 3 only supports, is not supported in Keras 3, not supported with Keras 3,
    is not available with Keras 3, your currently installed version of Keras is Keras 3, A KerasTensor cannot be used as input to a TensorFlow function,
    "must end in '.weights.h5'", "must end in '.keras'", Invalid filepath extension for saving, "Could not locate function 'm",
    "Could not deserialize 'keras.metrics.", "No module named 'keras.src.engine", "module 'keras._tf_keras.{name}' has no attribute", "module 'keras.api.{name}' has no attribute",
    "module 'keras.src.{name}' has no attribute", "No module named 'keras.__internal__", "Only instances of 'keras.Layer' can be added", "object has no attribute 'reset_states'",
    "cannot import name 'ImageDataGenerator' from 'keras", "No module named 'keras.preprocessing.text", "No module named 'tensorflow.keras.layers.experimental",
    "fit() got an unexpected keyword argument 'workers'", "fit() got an unexpected keyword argument 'use_multiprocessing'", "has no attribute 'fit_generator'",
    "The 'save_format' argument is deprecated in Keras 3", "has never been called and thus has no defined", "Could not locate class 'Functional'", "Could not locate class 'Sequential'",
    "Argument(s) not recognized: {", "Argument 'name' must be a string and cannot contain character", Only input tensors may be passed as positional arguments,
    "add_weight() got multiple values for argument 'shape'", "to a shape.$", "'Adam' object has no attribute 'lr'"]
  pin: tf-keras
  fixed_by: [tensorflow<2.16]
  summary: The code or the saved model is for Keras 2, and TensorFlow 2.16 and later bring Keras 3
  fix: "{keras_two}"
  source: Keras 3's migration guide, and its source
- id: tf-keras-missing
  framework: tensorflow
  cause: version-mismatch
  stage: packages
  says: ["No module named 'tf_keras", Keras cannot be imported. Check that it is installed]
  pin: tf-keras
  summary: A package needs Keras 2, which is now the separate package tf-keras
  fix: Install the tf-keras of TensorFlow's own series[[ with {companion}]], or run `envsmith create --with tf-keras`.
  source: TensorFlow, lazy_loader.py
- id: model-from-newer-keras
  framework: tensorflow
  cause: version-mismatch
  stage: packages
  says: ["Unrecognized keyword arguments: ['batch_shape", "No module named 'keras.src'", "No module named 'keras.src.models", "module 'keras' has no attribute 'ops'",
    "cannot import name 'ops' from 'keras", "bad marshal data", "Op type not registered", "NodeDef mentions attr", "Unknown layer: Functional", "Unknown dtype policy", "keyword argument 'ragged'"]
  summary: The model or the code was made with another, most often newer, TensorFlow or Keras
  fix: "Use the release that saved it: `envsmith create --tensorflow VERSION`. An op from a companion such as tensorflow-text needs that package imported first."
  source: Keras's and TensorFlow's loaders
- id: keras-api-moved
  framework: tensorflow
  cause: dependency-too-new
  stage: packages
  generic: true
  says: ["No module named 'keras.", "cannot import name '{name}' from 'keras", "module 'keras.{name}' has no attribute", "module 'keras' has no attribute", "No module named 'tensorflow.keras.",
    "cannot import name '{name}' from 'tensorflow.keras", "module 'tensorflow.keras.{name}' has no attribute", "has no attribute 'predict_classes'", "deprecated in the new Keras optimizer",
    Could not interpret optimizer identifier, "unexpected keyword argument 'nb_epoch'"]
  pin: tf-keras
  fixed_by: [tensorflow<2.16]
  summary: The code uses a part of Keras that the installed version has moved or dropped
  fix: Import everything from `tensorflow.keras`, or build the release that the code was written for with `envsmith create --tensorflow VERSION`. {keras_two}
  source: Keras's release history
- id: probability-mismatch
  framework: tensorflow
  cause: version-mismatch
  stage: packages
  says: [This version of TensorFlow Probability requires TensorFlow]
  pin: tensorflow-probability
  summary: TensorFlow Probability is made for another release of TensorFlow
  fix: "[[Run {companion}.]] `envsmith create --with tensorflow-probability` picks a pair that fits."
  source: tensorflow_probability/python/__init__.py
- id: addons-mismatch
  framework: tensorflow
  cause: version-mismatch
  stage: packages
  outcome: goes-on
  says: [Tensorflow Addons supports using Python ops for all Tensorflow versions]
  pin: tensorflow-addons
  summary: TensorFlow Addons is made for another release of TensorFlow
  fix: "[[Run {companion}.]] `envsmith create --with tensorflow-addons` picks a pair that fits."
  source: tensorflow_addons/utils/ensure_tf_install.py
- id: custom-op-mismatch
  cause: version-mismatch
  stage: packages
  generic: true
  says: ["undefined symbol: _Z", "Symbol not found: __Z", "undefined symbol: TF_", "libtensorflow_framework.so...cannot open shared"]
  summary: A compiled package is built for another version of the library that it extends
  fix:
    tensorflow: tensorflow-text, -io and -addons each fit one release; `envsmith create --with PACKAGE` picks it. Rebuild your own ops. {doctor} for the versions.
    other: Build or install that package again for this {framework}. {doctor} for the versions.
  source: the dynamic loader
- id: dependency-mismatch
  cause: version-mismatch
  stage: packages
  says: ["module 'ml_dtypes' has no attribute", "JAX requires ml_dtypes", "from 'typing_extensions'", "cannot import name 'soft_unicode'", "jaxlib is version...but this version of jax"]
  summary: Two packages need different versions of a third
  fix: "`python -m pip check` names them. {fresh}"
  source: the import errors of JAX, ml_dtypes and typing_extensions
- id: requirements-unmet
  cause: version-mismatch
  stage: packages
  outcome: goes-on
  says: ["but you have...which is incompatible", "but you'll have...which is incompatible", dependency resolver does not currently take into account, "is required for this version of SciPy"]
  summary: pip left packages with versions that do not fit together
  fix: "`python -m pip check` lists them. {fresh}"
  source: pip, commands/install.py
- id: user-site-shadows
  cause: mixed-installers
  stage: install
  says: ["/.local/lib/python...site-packages/", /AppData/Roaming/Python/]
  needs: ["conda3/envs/", "conda/envs/", "forge3/envs/", "mamba/envs/", "forge/envs/", "conda3/lib/", "/opt/conda/lib/"]
  outcome: goes-on
  summary: Packages from `pip install --user` are loaded in place of the conda environment's
  fix: Set PYTHONNOUSERSITE=1, and install what is then missing into the environment. `envsmith doctor` lists what is shadowed.
  source: Python's site module
- id: openmp-twice
  cause: mixed-installers
  stage: packages
  says: ["OMP: Error #15", "but found {library} already initialized"]
  summary: Two OpenMP runtimes are loaded, most often conda's MKL beside a wheel's own
  fix: Take NumPy and the framework from the same installer. KMP_DUPLICATE_LIB_OK=TRUE only hides it. {fresh}
  source: Intel's OpenMP runtime
- id: installers-overlap
  cause: mixed-installers
  stage: install
  says: [It is a distutils installed project, Duplicate plugins for name, "no RECORD file was found", The environment is inconsistent, ClobberError, "is already registered!",
    "File already exists in database", Duplicate registration of device factory]
  summary: Two installers, or two distributions, own the same files
  fix: "{doctor} to see which. {fresh}"
  source: pip, conda, TensorBoard and protobuf
- id: tensorflow-incomplete
  framework: tensorflow
  cause: damaged-files
  stage: packages
  says: ["module 'tensorflow' has no attribute '{name}'", "from 'tensorflow' (unknown location)", "No module named 'tensorflow.python'"]
  about: [__version__, constant, config, version, test, float32, tensor, compat, io, data, python]
  summary: The `tensorflow` that Python found is empty or incomplete
  fix: "Likeliest first: removing one TensorFlow distribution took another's files; a file or folder of yours is named tensorflow. {doctor} to tell them apart. {fresh}"
  source: Python's namespace packages
- id: files-damaged
  cause: damaged-files
  stage: install
  says: [": file too short", invalid ELF header, DO NOT MATCH THE HASHES, CondaVerificationError, ChecksumMismatchError, InvalidArchiveError, "Wheel '{name}' located at...is invalid"]
  summary: A file is cut short or altered
  fix: Run `python -m pip cache purge` or `conda clean --all`, and install it again. `envsmith doctor --deep` checks every file.
  source: pip, conda and the dynamic loader
- id: disk-full
  cause: system-unsupported
  stage: install
  says: [No space left on device, Disk quota exceeded, There is not enough space on the disk]
  summary: The disk is full
  fix: Free space with `python -m pip cache purge` and `conda clean --all`. If /tmp is small, point TMPDIR elsewhere. A GPU environment takes about 7 GB.
  source: the system's ENOSPC and EDQUOT
- id: windows-long-paths
  cause: system-unsupported
  stage: install
  says: [does not have Windows Long Path support, The filename or extension is too long, "Errno 2] No such file or directory...site-packages/tensorflow/include"]
  summary: "{framework}'s files pass Windows' limit of 260 characters in a path"
  fix: Enable long paths (the LongPathsEnabled registry value), or use a short folder, as in `envsmith create C:\env`.
  source: pip, commands/install.py
- id: install-not-allowed
  cause: system-unsupported
  stage: install
  says: [externally-managed-environment, EnvironmentNotWritableError, "Could not install packages due to...denied"]
  summary: This Python's packages cannot be changed by you, or are in use
  fix: Close programs that use it, or make an environment of your own with `envsmith create`.
  source: pip and conda
- id: index-unreachable
  cause: system-unsupported
  stage: install
  says: [CondaHTTPError, CondaSSLError, Could not fetch URL, "Retrying (Retry(total=0", "pip._vendor.urllib3.exceptions."]
  summary: The installer cannot reach its index
  fix: Check the network, HTTPS_PROXY, and the certificate settings (`pip config list`, `conda config --show ssl_verify`).
  source: pip and conda
- id: tensorflow-gpu-removed
  framework: tensorflow
  cause: version-mismatch
  stage: install
  says: [tensorflow-gpu-2.12.0.tar.gz, "The 'tensorflow-gpu' package has been removed", "Collecting tensorflow-gpu...setup.py egg_info did not run", Failed building wheel for tensorflow-gpu]
  summary: tensorflow-gpu 2.12 is an empty package that fails on purpose; `tensorflow` itself has had GPU support since 2.1
  fix: Run `envsmith create --gpu`.
  source: tensorflow-gpu 2.12.0's setup.py
- id: cuda-extra-unavailable
  cause: version-mismatch
  stage: install
  says: ["satisfies the requirement tensorrt", "distribution found for tensorrt", "satisfies the requirement nvidia-", "distribution found for nvidia-", "does not provide the extra 'and-cuda'"]
  summary:
    tensorflow: TensorFlow's `and-cuda` extra cannot be installed. It is for Linux only, begins at 2.14, and is broken in 2.14 and 2.15.0
    other: NVIDIA's wheels cannot be installed. Most are for Linux only
  fix: Run {create}.
  source: tensorflow/tensorflow#61986, tensorflow/tensorflow#66517
- id: companion-unavailable
  framework: tensorflow
  cause: version-mismatch
  stage: install
  says: ["satisfies the requirement tensorflow-{name}", "distribution found for tensorflow-{name}", "satisfies the requirement tensorflow_{name}", "distribution found for tensorflow_{name}"]
  about: [addons*, text*, io*, decision*]
  follows: [index-unreachable]
  summary: A companion of TensorFlow has no build for this Python or platform
  fix: "`envsmith create --with PACKAGE` picks a TensorFlow and a Python that it has a build for, or says that there is none."
  source: tensorflow/io#2087
- id: no-wheel-for-python
  cause: python-unsupported
  stage: install
  generic: true
  says: [satisfies the requirement tensorflow, No matching distribution found for tensorflow, is not a supported wheel on this platform, requires a different Python,
    "tensorflow...has no wheels with a matching", "Unable to find installation candidates for tensorflow", "incompatible with the existing python installation",
    "tensorflow...doesn't have a source distribution or wheel for the current platform",
    "satisfies the requirement torch (", "satisfies the requirement torch==", "distribution found for torch$", "distribution found for torch==",
    satisfies the requirement jaxlib, distribution found for jaxlib]
  follows: [index-unreachable]
  summary: There is no build of the {framework} that was asked for, for this Python or platform
  fix: "{pythons} A 32-bit Python and Alpine Linux have none."
  source: pip, uv, Poetry and conda
- id: python-too-new
  cause: python-unsupported
  stage: system
  says: ["module 'collections' has no attribute '{name}'", "cannot import name '{name}' from 'collections'", "No module named 'imp'", "has no attribute 'ImpImporter'",
    "cannot import name 'formatargspec'", "module 'inspect' has no attribute 'getargspec'", "(self, async)", "TFE_ContextOptionsSetAsync(arg1, async)"]
  summary: A package is older than this Python, and uses something that Python has removed
  fix: Upgrade the package, or use an older Python. {pythons}
  source: Python's release notes
- id: dataclass-mutable-default
  cause: python-unsupported
  stage: system
  says: ["mutable default <class...is not allowed: use default_factory"]
  unless: ["mutable default <class 'list'>", "mutable default <class 'dict'>", "mutable default <class 'set'>"]
  summary: A dataclass has an array or another dataclass as a default, which Python refuses from 3.11
  fix: Upgrade the package that defines it, or use Python 3.10.
  fixed_by: [python<3.11]
  source: Python 3.11's release notes, on dataclasses
- id: requirements-conflict
  cause: version-mismatch
  stage: install
  says: [ResolutionImpossible, have conflicting dependencies, UnsatisfiableError, Could not solve for environment specs, No solution found when resolving, version solving failed,
    Found conflicts! Looking for incompatible packages]
  follows: [python-unsupported]
  summary: The requirements cannot all be met
  fix: "`envsmith create -f FILE` replaces the CUDA lines with ones that fit, and names the two requirements that clash."
  source: pip, uv, Poetry and conda
- id: conda-package-not-found
  cause: version-mismatch
  stage: install
  says: [PackagesNotFoundError, ResolvePackageNotFound]
  summary: The channels have no such build for this platform, as when a file was exported on another system
  fix: "`envsmith create -f FILE` builds it for this machine. For one package, try `-c conda-forge`."
  source: conda, exceptions.py
- id: source-build-failed
  cause: python-unsupported
  says: [subprocess-exited-with-error, metadata-generation-failed, Failed building wheel for, Could not build wheels for, "Microsoft Visual C++ 14.0...is required"]
  follows: [any]
  summary: pip tried to build a package from source, most often because that version has no wheel for this Python
  fix: Use a Python of the package's time, with `envsmith create --python X.Y -f FILE`. pip's `--only-binary :all:` shows which package has no wheel.
  source: pip, exceptions.py
- id: framework-not-installed
  framework: tensorflow
  cause: missing-library
  stage: packages
  says: ["No module named 'tensorflow'", "No module named 'keras'", "^ImportError: No module named tensorflow$"]
  summary: TensorFlow is not installed in the Python that ran
  fix: Often the IDE or notebook uses another Python; `import sys; print(sys.executable)` shows which. `envsmith create` makes an environment that has it.
  source: Python's import system
- id: module-not-installed
  cause: missing-library
  generic: true
  says: ["No module named '{name}'", "^ImportError: No module named {name}$"]
  follows: [mixed-installers, dll-load-failed]
  summary: The module {name} is not installed in the Python that ran
  fix: Install its package with `python -m pip install PACKAGE`. If it is your own, run from the folder that holds it.
  source: Python's import system
- id: packages-disagree
  cause: version-mismatch
  generic: true
  says: [got an unexpected keyword argument, "ImportError: cannot import name", "AttributeError: module '"]
  when: in-package
  follows: [any]
  summary: An installed package uses a name or an argument that another lacks, most often because their versions do not fit
  fix: If the name is in your own call, check it against this version's manual. Otherwise run `python -m pip check` and `envsmith doctor`. {fresh}
  source: Python's built-in exceptions
- id: package-version-not-found
  cause: version-mismatch
  generic: true
  says: [Could not find a version that satisfies the requirement, No matching distribution found for]
  follows: [index-unreachable, python-unsupported, version-mismatch]
  summary: pip finds no such release for this Python and platform
  fix: Check the name, and loosen the pin or use the Python of its time, with `envsmith create --python X.Y -f FILE`. conda's own packages, such as cudatoolkit, are not pip's.
  source: pip, resolvelib/factory.py
- id: tensorflow-io-mismatch
  framework: tensorflow
  cause: version-mismatch
  stage: packages
  says: ["unable to open file: libtensorflow_io", unable to load libtensorflow_io]
  pin: tensorflow-io
  summary: tensorflow-io is made for another release of TensorFlow
  fix: "[[Run {companion}.]] `envsmith create --with tensorflow-io` picks a pair that fits."
  source: tensorflow_io/python/ops/__init__.py
