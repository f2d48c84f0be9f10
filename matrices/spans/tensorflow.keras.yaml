# Written by `envsmith matrix spans`, from the source of keras 2.6 2.7 2.8 2.9 2.10 2.11 2.12 2.13 2.14 2.15 3.0 3.1 3.2 3.3 3.4 3.5 3.6 3.7 3.8 3.9 3.10 3.11 3.12 3.13 3.14 3.15 3.16
'!=2.13.*,!=2.14.*,!=2.15.*,!=3.0.*,!=3.1.*,!=3.2.*,!=3.3.*,!=3.4.*,!=3.5.*,!=3.6.*,!=3.7.*':
  tensorflow.keras: wrappers
<2.13:
  tensorflow.keras: premade
  tensorflow.keras.wrappers: scikit_learn
<2.9:
  tensorflow.keras.experimental: PeepholeLSTMCell
  tensorflow.keras.mixed_precision: experimental
<3.0:
  tensorflow.keras: estimator experimental
  tensorflow.keras.backend: function in_test_phase in_train_phase learning_phase learning_phase_scope local_conv1d local_conv2d
    manual_variable_initialization normalize_batch_in_training placeholder print_tensor random_binomial reset_uids set_learning_phase
  tensorflow.keras.callbacks: BaseLogger experimental
  tensorflow.keras.constraints: RadialConstraint radial_constraint
  tensorflow.keras.layers: AbstractRNNCell DenseFeatures LocallyConnected1D LocallyConnected2D experimental
  tensorflow.keras.metrics: MeanRelativeError MeanTensor
  tensorflow.keras.models: model_from_config model_from_yaml
  tensorflow.keras.utils: GeneratorEnqueuer OrderedEnqueuer SequenceEnqueuer experimental
<3.3:
  tensorflow.keras.losses: kl_divergence log_cosh mean_absolute_error mean_absolute_percentage_error mean_squared_error mean_squared_logarithmic_error
  tensorflow.keras.metrics: kl_divergence log_cosh mean_absolute_error mean_absolute_percentage_error mean_squared_error mean_squared_logarithmic_error
'>=2.10':
  tensorflow.keras.layers: EinsumDense
  tensorflow.keras.utils: audio_dataset_from_directory split_dataset
'>=2.10,<3.0':
  tensorflow.keras.models: experimental
'>=2.11':
  tensorflow.keras.layers: GroupNormalization
'>=2.11,<3.0':
  tensorflow.keras.optimizers.experimental: Adafactor
  tensorflow.keras.utils: warmstart_embedding_matrix
'>=2.12':
  tensorflow.keras: export saving
  tensorflow.keras.layers: HashedCrossing Identity
  tensorflow.keras.optimizers: Adafactor AdamW
  tensorflow.keras.utils: FeatureSpace legacy
'>=2.12,<3.0':
  tensorflow.keras.utils: to_ordinal
'>=2.13':
  tensorflow.keras.activations: mish
  tensorflow.keras.backend: categorical_focal_crossentropy
  tensorflow.keras.datasets.reuters: get_label_names
  tensorflow.keras.layers: SpectralNormalization
  tensorflow.keras.losses: CategoricalFocalCrossentropy categorical_focal_crossentropy
  tensorflow.keras.metrics: F1Score FBetaScore R2Score categorical_focal_crossentropy
  tensorflow.keras.optimizers: Lion
  tensorflow.keras.saving: deserialize_keras_object serialize_keras_object
'>=2.13,<3.0':
  tensorflow.keras.callbacks: SidecarEvaluatorModelExport
  tensorflow.keras.metrics: experimental
  tensorflow.keras.utils: TimedThread
'>=2.15,<3.0':
  tensorflow.keras.utils: StepsPerExecutionTuner
'>=2.7':
  tensorflow.keras.layers: DepthwiseConv1D
  tensorflow.keras.utils: set_random_seed
'>=2.8':
  tensorflow.keras.backend: binary_focal_crossentropy
  tensorflow.keras.callbacks: BackupAndRestore
  tensorflow.keras.losses: BinaryFocalCrossentropy binary_focal_crossentropy
  tensorflow.keras.metrics: BinaryIoU IoU OneHotIoU OneHotMeanIoU binary_focal_crossentropy
'>=2.8,<2.10':
  tensorflow.keras.backend: binary_weighted_focal_crossentropy
'>=2.8,<3.0':
  tensorflow.keras.backend: experimental
  tensorflow.keras.utils: SidecarEvaluator
'>=2.9':
  tensorflow.keras.layers: RandomBrightness UnitNormalization
  tensorflow.keras.optimizers: legacy
  tensorflow.keras.regularizers: OrthogonalRegularizer orthogonal_regularizer
  tensorflow.keras.utils: disable_interactive_logging enable_interactive_logging is_interactive_logging_enabled pad_sequences
'>=2.9,<2.13':
  tensorflow.keras.dtensor.experimental: layout_map_scope
'>=2.9,<3.0':
  tensorflow.keras: dtensor
  tensorflow.keras.optimizers: experimental
  tensorflow.keras.optimizers.legacy: Adadelta Adamax Nadam
'>=3.0':
  tensorflow.keras: DTypePolicy Function Initializer InputSpec KerasTensor Layer Loss Metric Operation Optimizer Regularizer
    StatelessScope Variable config device distribution dtype_policies legacy name_scope ops random version
  tensorflow.keras.activations: hard_silu hard_swish leaky_relu log_softmax relu6 silu
  tensorflow.keras.backend: is_float_dtype is_int_dtype result_type standardize_dtype
  tensorflow.keras.callbacks: SwapEMAWeights
  tensorflow.keras.datasets: california_housing
  tensorflow.keras.initializers: IdentityInitializer OrthogonalInitializer
  tensorflow.keras.layers: GroupQueryAttention TFSMLayer TorchModuleWrapper
  tensorflow.keras.losses: CTC ctc
  tensorflow.keras.metrics: categorical_hinge huber
  tensorflow.keras.mixed_precision: DTypePolicy dtype_policy set_dtype_policy
  tensorflow.keras.optimizers: LossScaleOptimizer
  tensorflow.keras.saving: CustomObjectScope
  tensorflow.keras.utils: PyDataset clear_session is_keras_tensor
'>=3.1':
  tensorflow.keras: FloatDTypePolicy Quantizer quantizers tree
  tensorflow.keras.config: set_backend
  tensorflow.keras.dtype_policies: FloatDTypePolicy QuantizedDTypePolicy
  tensorflow.keras.layers: MelSpectrogram
  tensorflow.keras.ops: custom_gradient
  tensorflow.keras.ops.image: crop_images
  tensorflow.keras.random: beta binomial
  tensorflow.keras.utils: standardize_dtype
'>=3.1,<3.3':
  tensorflow.keras: AbsMaxQuantizer QuantizedDTypePolicy
  tensorflow.keras.tree: unflatten_as
'>=3.10':
  tensorflow.keras.activations: sparse_sigmoid
  tensorflow.keras.config: max_epochs max_steps_per_epoch set_max_epochs set_max_steps_per_epoch
  tensorflow.keras.layers: RandomElasticTransform
  tensorflow.keras.losses: CategoricalGeneralizedCrossEntropy categorical_generalized_cross_entropy
  tensorflow.keras.ops: angle bartlett blackman hamming sparse_sigmoid view_as_complex view_as_real
  tensorflow.keras.ops.image: elastic_transform
  tensorflow.keras.ops.nn: sparse_sigmoid
  tensorflow.keras.ops.numpy: angle bartlett blackman hamming
  tensorflow.keras.optimizers: Muon
'>=3.11':
  tensorflow.keras.config: is_nnx_enabled
  tensorflow.keras.ops: cbrt corrcoef deg2rad hanning heaviside kaiser layer_normalization
  tensorflow.keras.ops.nn: layer_normalization
  tensorflow.keras.ops.numpy: cbrt corrcoef deg2rad hanning heaviside kaiser searchsorted
  tensorflow.keras.quantizers: pack_int4 unpack_int4
'>=3.12':
  tensorflow.keras: distillation
  tensorflow.keras.dtype_policies: GPTQDTypePolicy
  tensorflow.keras.layers: ReversibleEmbedding
  tensorflow.keras.ops: cholesky_inverse gcd hypot isin isneginf isposinf isreal jvp kron lcm logaddexp2 trapezoid unfold
    view
  tensorflow.keras.ops.image: extract_patches_3d scale_and_translate
  tensorflow.keras.ops.linalg: cholesky_inverse jvp
  tensorflow.keras.ops.nn: unfold
  tensorflow.keras.ops.numpy: gcd hypot isin isneginf isposinf isreal kron lcm logaddexp2 trapezoid view
  tensorflow.keras.quantizers: GPTQConfig
'>=3.13':
  tensorflow.keras.distribution: get_device_count
  tensorflow.keras.layers: AdaptiveAveragePooling1D AdaptiveAveragePooling2D AdaptiveAveragePooling3D AdaptiveMaxPooling1D
    AdaptiveMaxPooling2D AdaptiveMaxPooling3D
  tensorflow.keras.ops: adaptive_average_pool adaptive_max_pool array_split empty_like ldexp vander
  tensorflow.keras.ops.nn: adaptive_average_pool adaptive_max_pool
  tensorflow.keras.ops.numpy: array_split empty_like ldexp vander
  tensorflow.keras.quantizers: Float8QuantizationConfig Int4QuantizationConfig Int8QuantizationConfig QuantizationConfig
'>=3.14':
  tensorflow.keras.callbacks: OrbaxCheckpoint
  tensorflow.keras.dtype_policies: AWQDTypePolicy Int4DTypePolicy
  tensorflow.keras.layers: ContrastLimitedAdaptiveHistogramEqualization
  tensorflow.keras.ops: allclose depth_to_space dstack fliplr flipud fmod fold geomspace hsplit i0 nanargmax nanargmin nancumprod
    nancumsum nanmax nanmean nanmedian nanmin nanprod nanquantile nanstd nansum nanvar nextafter ptp rad2deg sinc space_to_depth
    vsplit
  tensorflow.keras.ops.nn: depth_to_space fold space_to_depth
  tensorflow.keras.ops.numpy: allclose dstack fliplr flipud fmod geomspace hsplit i0 nanargmax nanargmin nancumprod nancumsum
    nanmax nanmean nanmedian nanmin nanprod nanquantile nanstd nansum nanvar nextafter ptp rad2deg sinc vsplit
  tensorflow.keras.optimizers: ScheduleFreeAdamW
  tensorflow.keras.quantizers: AWQConfig abs_max_quantize_grouped_with_zero_point
'>=3.15':
  tensorflow.keras.ops: cdist dsplit erfc fabs fmax fmin matrix_rank nanpercentile percentile pinv segment_min segment_prod
    unique
  tensorflow.keras.ops.image: sobel_edges ssim
  tensorflow.keras.ops.linalg: matrix_rank pinv
  tensorflow.keras.ops.numpy: dsplit fabs fmax fmin nanpercentile percentile unique
  tensorflow.keras.optimizers: MultiOptimizer OptimizerMap
'>=3.16':
  tensorflow.keras.config: set_x64_mode x64_mode
  tensorflow.keras.layers: GroupedQueryAttention Mosaic TernaryDense
  tensorflow.keras.losses: SparseCategoricalFocalCrossentropy sparse_categorical_focal_crossentropy
  tensorflow.keras.ops: column_stack copysign cov float_power gammainc grad lgamma matrix_power
  tensorflow.keras.ops.image: reconstruct_patches
  tensorflow.keras.ops.linalg: matrix_power
  tensorflow.keras.ops.numpy: column_stack copysign cov float_power
  tensorflow.keras.quantizers: QuantizationReport TernaryQuantizationConfig pack_int2 pack_ternary unpack_int2 unpack_ternary
'>=3.2':
  tensorflow.keras.layers: FlaxLayer JaxLayer
  tensorflow.keras.losses: Dice dice
  tensorflow.keras.ops: correlate
  tensorflow.keras.ops.numpy: correlate
  tensorflow.keras.saving: load_weights save_weights
'>=3.3':
  tensorflow.keras.dtype_policies: QuantizedFloat8DTypePolicy deserialize get serialize
  tensorflow.keras.losses: Tversky tversky
  tensorflow.keras.ops: ctc_decode eigh psnr select slogdet vectorize
  tensorflow.keras.ops.image: rgb_to_grayscale
  tensorflow.keras.ops.linalg: eigh
  tensorflow.keras.ops.nn: ctc_decode psnr
  tensorflow.keras.ops.numpy: select slogdet vectorize
  tensorflow.keras.quantizers: compute_float8_amax_history compute_float8_scale quantize_and_dequantize
  tensorflow.keras.tree: map_shape_structure
'>=3.4':
  tensorflow.keras.dtype_policies: DTypePolicyMap
  tensorflow.keras.ops: argpartition dtype lstsq map scan switch
  tensorflow.keras.ops.image: hsv_to_rgb rgb_to_hsv
  tensorflow.keras.ops.linalg: lstsq
  tensorflow.keras.ops.numpy: argpartition
'>=3.5':
  tensorflow.keras: SymbolicScope
  tensorflow.keras.ops: associative_scan searchsorted
  tensorflow.keras.optimizers: Lamb
'>=3.6':
  tensorflow.keras.layers: AutoContrast Pipeline Solarization
  tensorflow.keras.ops: bitwise_and bitwise_invert bitwise_left_shift bitwise_not bitwise_or bitwise_right_shift bitwise_xor
    dot_product_attention histogram left_shift logdet right_shift saturate_cast trunc
  tensorflow.keras.ops.nn: dot_product_attention
  tensorflow.keras.ops.numpy: bitwise_and bitwise_invert bitwise_left_shift bitwise_not bitwise_or bitwise_right_shift bitwise_xor
    histogram left_shift right_shift trunc
  tensorflow.keras.saving: KerasFileEditor
  tensorflow.keras.utils: Config
'>=3.7':
  tensorflow.keras: visualization
  tensorflow.keras.activations: celu glu hard_shrink hard_tanh log_sigmoid soft_shrink squareplus tanh_shrink
  tensorflow.keras.config: disable_flash_attention enable_flash_attention is_flash_attention_enabled
  tensorflow.keras.initializers: STFT STFTInitializer stft
  tensorflow.keras.layers: MaxNumBoundingBoxes STFTSpectrogram
  tensorflow.keras.losses: Circle circle
  tensorflow.keras.metrics: ConcordanceCorrelation PearsonCorrelation concordance_correlation pearson_correlation
  tensorflow.keras.ops: celu exp2 glu hard_shrink hard_tanh ifft2 inner soft_shrink squareplus tanh_shrink
  tensorflow.keras.ops.nn: celu glu hard_shrink hard_tanh soft_shrink squareplus tanh_shrink
  tensorflow.keras.ops.numpy: exp2 inner
  tensorflow.keras.tree: assert_same_paths flatten_with_path
  tensorflow.keras.utils: bounding_boxes
'>=3.8':
  tensorflow.keras.activations: sparse_plus sparsemax threshold
  tensorflow.keras.layers: Equalization MixUp RandAugment RandomColorDegeneration RandomColorJitter RandomGrayscale RandomHue
    RandomPosterization RandomSaturation RandomSharpness RandomShear
  tensorflow.keras.ops: diagflat sparse_plus sparsemax threshold unravel_index
  tensorflow.keras.ops.nn: sparse_plus sparsemax threshold
  tensorflow.keras.ops.numpy: diagflat unravel_index
  tensorflow.keras.tree: MAP_TO_NONE
  tensorflow.keras.utils.bounding_boxes: compute_ciou compute_iou decode_deltas_to_boxes encode_box_to_deltas
  tensorflow.keras.wrappers: SKLearnClassifier SKLearnRegressor SKLearnTransformer
'>=3.9':
  tensorflow.keras: RematScope remat
  tensorflow.keras.layers: AugMix CutMix RMSNormalization RandomErasing RandomGaussianBlur RandomInvert RandomPerspective
  tensorflow.keras.ops: polar rearrange rms_normalization rot90 signbit
  tensorflow.keras.ops.image: gaussian_blur perspective_transform
  tensorflow.keras.ops.nn: polar rms_normalization
  tensorflow.keras.ops.numpy: rot90 signbit
  tensorflow.keras.quantizers: fake_quant_with_min_max_vars
