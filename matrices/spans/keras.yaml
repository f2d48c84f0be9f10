# Written by `envsmith matrix spans`, from the source of keras 2.0 2.1 2.2 2.3 2.4 2.5 2.6 2.7 2.8 2.9 2.10 2.11 2.12 2.13 2.14 2.15 3.0 3.1 3.2 3.3 3.4 3.5 3.6 3.7 3.8 3.9 3.10 3.11 3.12 3.13 3.14 3.15 3.16
'!=2.13.*,!=2.14.*,!=2.15.*,!=3.0.*,!=3.1.*,!=3.2.*,!=3.3.*,!=3.4.*,!=3.5.*,!=3.6.*,!=3.7.*':
  keras: wrappers
'!=2.2.*,!=2.3.*':
  keras.layers: Convolution2DTranspose SeparableConvolution2D Wrapper
'!=2.2.*,!=2.3.*,!=2.4.*,<2.9':
  keras.models: Layer
'!=2.2.*,!=2.3.*,<2.13':
  keras.backend: py_all py_sum
'!=2.3.*,<2.13':
  keras.callbacks: Progbar requests
'!=2.4.*,!=2.5.*,!=2.6.*,!=2.7.*,!=2.8.*,!=2.9.*,!=2.10.*,!=2.11.*,!=2.12.*,!=2.13.*,!=2.14.*,!=2.15.*':
  keras: legacy
'!=2.4.*,!=2.5.*,!=2.6.*,!=2.7.*,!=2.8.*,!=2.9.*,!=2.10.*,!=2.11.*,<2.13':
  keras.optimizers: adadelta adagrad adam adamax nadam rmsprop sgd
'!=2.4.*,<2.13':
  keras.activations: deserialize_keras_object
  keras.constraints: deserialize_keras_object serialize_keras_object
  keras.datasets: cifar
'!=2.5.*,!=2.6.*,!=2.7.*,!=2.8.*':
  keras.applications: InceptionResNetV2 InceptionV3 MobileNet ResNet50 VGG16 VGG19 Xception
  keras.optimizers: Adadelta Adagrad Adam Adamax Nadam RMSprop SGD
  keras.utils: CustomObjectScope Progbar Sequence custom_object_scope deserialize_keras_object get_custom_objects get_file
    normalize plot_model serialize_keras_object to_categorical
'!=2.5.*,!=2.6.*,!=2.7.*,!=2.8.*,!=2.9.*,!=2.10.*,!=2.11.*,!=2.12.*':
  keras.applications: resnet50
'!=2.5.*,!=2.6.*,!=2.7.*,!=2.8.*,<3.0':
  keras.utils: GeneratorEnqueuer OrderedEnqueuer
<2.13:
  keras: engine
  keras.backend: conv3d_transpose get_session identity is_placeholder logsumexp set_session
  keras.constraints: maxnorm nonneg unitnorm
  keras.initializers: K deserialize_keras_object normal one serialize_keras_object uniform zero
  keras.layers: CuDNNGRU CuDNNLSTM convolutional core noise normalization pooling
  keras.losses: cosine cosine_proximity deserialize_keras_object
  keras.metrics: cosine_proximity deserialize_keras_object
  keras.optimizers: TFOptimizer deserialize_keras_object serialize_keras_object
  keras.regularizers: deserialize_keras_object serialize_keras_object
  keras.utils: conv_utils data_utils generic_utils io_utils layer_utils np_utils vis_utils
  keras.wrappers: scikit_learn
<2.2:
  keras.backend: ConvertToBatch ConvertToStatic Function LambdaFunc NAME_SCOPE_STACK ReshapeBatch b_any classification_error
    ctc_cost ctc_create_skip_idxs ctc_interleave_blanks ctc_path_probs ctc_update_log_p dev get_num_dynamic_axis get_variable_shape
    grad_parameter_dict has_arg has_seq_axis image_dim_ordering set_image_dim_ordering th_sparse_module
  keras.layers: AtrousConv1D AtrousConv2D Deconv2D Deconv3D K Merge activations constraints conv_utils func_dump func_load
    has_arg initializers interfaces regularizers
  keras.legacy: models
  keras.models: ask_to_proceed_with_overwrite interfaces layer_module legacy_layers legacy_models optimizers topology
  keras.utils: training_utils
<2.4:
  keras.activations: K Layer
  keras.backend: cntk_backend common tensorflow_backend theano_backend
  keras.constraints: K
  keras.legacy: interfaces layers
  keras.models: K h5py has_arg
<2.5:
  keras: objectives
  keras.backend: pattern_broadcast
  keras.callbacks: K
  keras.engine: Input InputLayer InputSpec Layer Model get_source_inputs topology
  keras.layers: AtrousConvolution1D AtrousConvolution2D ConvRecurrent2D Deconvolution2D Deconvolution3D Highway MaxoutDense
    Recurrent deserialize_keras_object
  keras.losses: K
  keras.metrics: K cosine
  keras.optimizers: K clip_norm interfaces
  keras.regularizers: K
  keras.utils: HDF5Matrix convert_all_kernels_in_model multi_gpu_model print_summary
<2.9:
  keras.layers: advanced_activations convolutional_recurrent cudnn_recurrent embeddings local merge recurrent wrappers
  keras.models: Input
<3.0:
  keras.backend: abs all any arange argmax argmin batch_dot batch_flatten batch_get_value batch_normalization batch_set_value
    bias_add binary_crossentropy cast cast_to_floatx categorical_crossentropy clip concatenate constant conv1d conv2d conv2d_transpose
    conv3d cos count_params ctc_batch_cost ctc_decode ctc_label_dense_to_sparse cumprod cumsum depthwise_conv2d dot dropout
    dtype elu equal eval exp expand_dims eye flatten foldl foldr function gather get_value gradients greater greater_equal
    hard_sigmoid in_test_phase in_top_k in_train_phase int_shape is_sparse l2_normalize learning_phase less less_equal local_conv1d
    local_conv2d log manual_variable_initialization map_fn max maximum mean min minimum moving_average_update name_scope ndim
    normalize_batch_in_training not_equal one_hot ones ones_like permute_dimensions placeholder pool2d pool3d pow print_tensor
    prod random_binomial random_normal random_normal_variable random_uniform random_uniform_variable relu repeat repeat_elements
    reset_uids reshape resize_images resize_volumes reverse rnn round separable_conv2d set_learning_phase set_value shape
    sigmoid sign sin softmax softplus softsign sparse_categorical_crossentropy spatial_2d_padding spatial_3d_padding sqrt
    square squeeze stack std stop_gradient sum switch tanh temporal_padding tile to_dense transpose truncated_normal update
    update_add update_sub var variable zeros zeros_like
  keras.callbacks: BaseLogger
  keras.layers: LocallyConnected1D LocallyConnected2D ThresholdedReLU
  keras.losses: KLD MAE MAPE MSE MSLE kld kullback_leibler_divergence logcosh mae mape mse msle
  keras.metrics: MAE MAPE MSE MSLE kullback_leibler_divergence logcosh mae mape mse msle
  keras.models: model_from_config model_from_yaml
  keras.preprocessing: text
'>=2.1':
  keras.applications: densenet nasnet
  keras.layers: DepthwiseConv2D SeparableConv1D Softmax
'>=2.1,!=2.2.*,!=2.3.*':
  keras.layers: SeparableConvolution1D
'>=2.1,!=2.5.*,!=2.6.*,!=2.7.*,!=2.8.*':
  keras.applications: DenseNet121 DenseNet169 DenseNet201 NASNetLarge NASNetMobile
'>=2.1,<2.13':
  keras.backend: separable_conv1d
  keras.losses: serialize_keras_object
  keras.metrics: serialize_keras_object
'>=2.1,<2.2':
  keras.callbacks: Layer
  keras.layers: ConvRNN2D
'>=2.1,<2.5':
  keras.layers: ConvLSTM2DCell
  keras.objectives: serialize_keras_object
'>=2.1,<2.9':
  keras.models: InputLayer
  keras.utils: multi_gpu_utils
'>=2.10':
  keras.applications: ConvNeXtBase ConvNeXtLarge ConvNeXtSmall ConvNeXtTiny ConvNeXtXLarge convnext
  keras.layers: RandomBrightness
  keras.utils: audio_dataset_from_directory split_dataset
'>=2.10,<2.11':
  keras.losses: generic_utils
'>=2.10,<2.12':
  keras.saving: experimental
'>=2.10,<2.13':
  keras.activations: generic_utils
  keras.layers.core: einsum_dense
  keras.losses: saving_lib
  keras.utils: audio_dataset
'>=2.11':
  keras.layers: GroupNormalization
  keras.utils: get_registered_name register_keras_serializable
'>=2.11,<2.12':
  keras.activations: serialization
  keras.callbacks: optimizer_experimental
  keras.saving.experimental: serialization_lib
'>=2.11,<2.13':
  keras.backend: tf_utils
  keras.layers.normalization: group_normalization
  keras.optimizers: adafactor convert_to_legacy_optimizer learning_rate_schedule
  keras.saving: legacy object_registration
  keras.utils: sidecar_evaluator
'>=2.11,<3.0':
  keras.utils: SidecarEvaluator
'>=2.12':
  keras: export
  keras.layers: Identity
  keras.utils: FeatureSpace legacy
'>=2.12,<2.13':
  keras.activations: legacy_serialization
  keras.backend: dtensor
  keras.constraints: legacy_serialization
  keras.export: export_lib
  keras.layers.core: identity
  keras.losses: legacy_serialization
  keras.metrics: accuracy_metrics confusion_metrics hinge_metrics iou_metrics legacy_serialization probabilistic_metrics regression_metrics
  keras.optimizers: adamw base_optimizer base_optimizer_legacy gradient_descent_legacy is_arm_mac legacy_serialization optimizer
    utils
  keras.optimizers.legacy: gradient_descent optimizer_v2
  keras.regularizers: legacy_serialization
  keras.saving: saving_api saving_lib serialization_lib
  keras.utils: feature_space
'>=2.12,<3.0':
  keras.utils: to_ordinal
'>=2.13':
  keras: src
  keras.activations: mish
  keras.export: ExportArchive
  keras.layers: SpectralNormalization
  keras.losses: CategoricalFocalCrossentropy categorical_focal_crossentropy
  keras.metrics: F1Score FBetaScore R2Score binary_focal_crossentropy categorical_focal_crossentropy kl_divergence
  keras.optimizers: Adafactor AdamW Lion
  keras.preprocessing: image_dataset_from_directory text_dataset_from_directory timeseries_dataset_from_array
  keras.saving: custom_object_scope deserialize_keras_object get_custom_objects get_registered_name get_registered_object
    load_model register_keras_serializable save_model serialize_keras_object
  keras.utils: disable_interactive_logging enable_interactive_logging get_registered_object is_interactive_logging_enabled
    pack_x_y_sample_weight unpack_x_y_sample_weight
'>=2.13,<3.0':
  keras: experimental
  keras.applications: RegNetX002 RegNetX004 RegNetX006 RegNetX008 RegNetX016 RegNetX032 RegNetX040 RegNetX064 RegNetX080 RegNetX120
    RegNetX160 RegNetX320 RegNetY002 RegNetY004 RegNetY006 RegNetY008 RegNetY016 RegNetY032 RegNetY040 RegNetY064 RegNetY080
    RegNetY120 RegNetY160 RegNetY320
  keras.backend: categorical_focal_crossentropy experimental
  keras.callbacks: SidecarEvaluatorModelExport
  keras.dtensor: experimental
  keras.layers: DenseFeatures
  keras.losses: Reduction
  keras.metrics: KLD experimental kld
  keras.models: experimental
  keras.optimizers: experimental
  keras.utils: TimedThread experimental warmstart_embedding_matrix
'>=2.15,<3.0':
  keras.utils: StepsPerExecutionTuner
'>=2.2':
  keras.activations: exponential
  keras.applications: mobilenet_v2 resnet resnet_v2
  keras.layers: ReLU
'>=2.2,!=2.4.*,<2.13':
  keras.engine: training_utils
'>=2.2,!=2.5.*,!=2.6.*,!=2.7.*,!=2.8.*':
  keras.applications: MobileNetV2 ResNet101 ResNet101V2 ResNet152 ResNet152V2 ResNet50V2
  keras.utils: get_source_inputs model_to_dot
'>=2.2,<2.13':
  keras.engine: base_layer input_layer saving sequential
  keras.preprocessing: backend
'>=2.2,<2.3':
  keras.callbacks: standardize_input_data
'>=2.2,<2.4':
  keras.applications: backend keras_modules_injection layers models utils
  keras.backend: load_backend numpy_backend
  keras.engine: training_arrays training_generator
  keras.models: to_list
'>=2.2,<2.5':
  keras.backend: is_tensor normalize_data_format slice
  keras.engine: network
  keras.utils: H5Dict
'>=2.2,<2.9':
  keras.preprocessing: utils
'>=2.3':
  keras.losses: BinaryCrossentropy CategoricalCrossentropy CategoricalHinge Hinge Huber KLDivergence LogCosh Loss MeanAbsoluteError
    MeanAbsolutePercentageError MeanSquaredError MeanSquaredLogarithmicError Poisson SparseCategoricalCrossentropy SquaredHinge
    cosine_similarity
  keras.metrics: AUC Accuracy BinaryAccuracy BinaryCrossentropy CategoricalAccuracy CategoricalCrossentropy CategoricalHinge
    CosineSimilarity FalseNegatives FalsePositives Hinge KLDivergence LogCoshError Mean MeanAbsoluteError MeanAbsolutePercentageError
    MeanIoU MeanMetricWrapper MeanSquaredError MeanSquaredLogarithmicError Metric Poisson Precision Recall RootMeanSquaredError
    SensitivityAtSpecificity SparseCategoricalAccuracy SparseCategoricalCrossentropy SparseTopKCategoricalAccuracy SpecificityAtSensitivity
    SquaredHinge Sum TopKCategoricalAccuracy TrueNegatives TruePositives
'>=2.3,!=2.13.*,!=2.14.*,!=2.15.*':
  keras.metrics: categorical_hinge
'>=2.3,!=2.4.*,<2.13':
  keras.utils: losses_utils metrics_utils
'>=2.3,<2.13':
  keras.losses: LossFunctionWrapper huber_loss is_categorical_crossentropy losses_utils
  keras.metrics: Reduce SensitivitySpecificityBase accuracy clone_metric clone_metrics cosine_similarity
'>=2.3,<2.4':
  keras.callbacks: callbacks tensorboard_v1 tensorboard_v2
'>=2.3,<2.5':
  keras.backend: control_dependencies eager is_variable size symbolic
  keras.metrics: BaseMeanIoU
  keras.objectives: BinaryCrossentropy CategoricalCrossentropy CategoricalHinge Hinge Huber KLDivergence LogCosh Loss LossFunctionWrapper
    MeanAbsoluteError MeanAbsolutePercentageError MeanSquaredError MeanSquaredLogarithmicError Poisson SparseCategoricalCrossentropy
    SquaredHinge cosine_similarity huber_loss is_categorical_crossentropy losses_utils
'>=2.3,<2.9':
  keras.metrics: Layer backend losses_utils metrics_utils to_list
'>=2.4':
  keras.callbacks: BackupAndRestore
  keras.initializers: GlorotNormal GlorotUniform HeNormal HeUniform LecunNormal LecunUniform variance_scaling
  keras.layers: AdditiveAttention Attention CategoryEncoding CenterCrop Conv1DTranspose Convolution3DTranspose Discretization
    EinsumDense Hashing IntegerLookup LayerNormalization MultiHeadAttention Normalization RandomContrast RandomCrop RandomFlip
    RandomRotation RandomTranslation RandomZoom Rescaling Resizing StringLookup TextVectorization
  keras.losses: CosineSimilarity huber kl_divergence log_cosh
  keras.metrics: PrecisionAtRecall RecallAtPrecision log_cosh
  keras.regularizers: L1 L2
'>=2.4,!=2.5.*,!=2.6.*,!=2.7.*,!=2.8.*':
  keras.optimizers: schedules
'>=2.4,!=2.5.*,!=2.6.*,!=2.7.*,!=2.8.*,!=2.9.*,!=2.10.*,!=2.11.*,!=2.12.*,<3.0':
  keras.layers: experimental
'>=2.4,<2.11':
  keras.backend: cast_variables_to_tensor
'>=2.4,<2.12':
  keras.optimizers: adadelta_v2 adagrad_v2 adam_v2 adamax_v2 gradient_descent_v2 nadam_v2 rmsprop_v2
'>=2.4,<2.13':
  keras.backend: ContextValueCache GraphExecutionFunction OBSERVED_NAMES PER_GRAPH_OBJECT_NAME_UIDS backend_config configure_and_create_distributed_session
    control_flow_util convert_inputs_if_ragged dc deprecated_internal_learning_phase_scope deprecated_internal_set_learning_phase
    dtype_numpy eager_learning_phase_scope get_default_graph_uid_map get_default_session_config get_graph global_learning_phase_is_set
    is_tpu_strategy keras_tensor local_conv maybe_convert_to_ragged object_identity observe_object_name py_any symbolic_learning_phase
    tf_contextlib tf_inspect track_tf_optimizer track_variable unique_object_name
  keras.callbacks: ModeKeys Sequence backend configure_callbacks distributed_file_utils generic_utils keras_model_summary
    learning_rate_schedule make_logs optimizer path_to_string set_callback_parameters tf_utils version_utils worker_training_state
  keras.initializers: LOCAL generic_utils inspect legacy_serialization populate_deserializable_objects serialization
  keras.layers: BatchNormalizationV1 BatchNormalizationV2 DeviceWrapper DropoutWrapper GRUCellV1 GRUCellV2 GRUV1 GRUV2 LSTMCellV1
    LSTMCellV2 LSTMV1 LSTMV2 PreprocessingLayer RandomFourierFeatures ResidualWrapper SyncBatchNormalization VersionAwareLayers
  keras.losses: BCE LABEL_DTYPES_FOR_LOSSES backend bce tf_utils
  keras.metrics: ACC BCE SumOverBatchSize SumOverBatchSizeMetricWrapper acc bce
  keras.optimizers: backend
  keras.regularizers: backend
'>=2.4,<2.6':
  keras.metrics: tf_inspect
'>=2.4,<2.8':
  keras.layers: CategoryCrossing
'>=2.4,<2.9':
  keras.layers: PeepholeLSTMCell
  keras.metrics: activations base_layer base_layer_utils generic_utils is_built_in is_tensor_or_variable keras_tensor metric_serialization
'>=2.4,<3.0':
  keras.backend: learning_phase_scope random_bernoulli
  keras.layers: AbstractRNNCell RandomHeight RandomWidth
  keras.metrics: MeanRelativeError MeanTensor
'>=2.5':
  keras: mixed_precision saving
  keras.activations: gelu swish
  keras.applications: efficientnet mobilenet_v3
'>=2.5,!=2.13.*,!=2.14.*,!=2.15.*':
  keras.activations: silu
'>=2.5,!=3.0.*,!=3.1.*,!=3.2.*,<3.10':
  keras: api
'>=2.5,<2.10':
  keras.layers: einsum_dense
'>=2.5,<2.11':
  keras.distribute: sidecar_evaluator
  keras.saving: hdf5_format model_config save saved_model saved_model_experimental saving_utils utils_v1
'>=2.5,<2.12':
  keras.initializers: initializers_v2
  keras.optimizers: optimizer_v2
'>=2.5,<2.13':
  keras: backend_config callbacks_v1 distribute feature_column legacy_tf_layers
  keras.activations: backend serialize_keras_object
  keras.constraints: backend
  keras.engine: base_layer_utils base_layer_v1 base_preprocessing_layer compile_utils data_adapter functional input_spec keras_tensor
    node partial_batch_padding_handler training_arrays_v1 training_distributed_v1 training_eager_v1 training_generator_v1
    training_utils_v1 training_v1
  keras.estimator: model_to_estimator_v2
  keras.initializers: initializers initializers_v1
  keras.layers: kernelized preprocessing serialization
  keras.metrics: metrics
  keras.mixed_precision: autocast_variable device_compatibility_check loss_scale_optimizer policy
  keras.models: Functional SharpnessAwareMinimization clone_and_build_model share_weights
  keras.optimizers: ftrl
  keras.utils: control_flow_util dataset_creator kernelized_utils kpl_test_utils mode_keys object_identity tf_contextlib tf_inspect
    tf_utils version_utils
'>=2.5,<2.6':
  keras.layers: normalization_v2
  keras.layers.preprocessing: table_utils
'>=2.5,<2.7':
  keras.callbacks_v1: K
  keras.layers.preprocessing: reduction
'>=2.5,<2.8':
  keras.layers.preprocessing: category_crossing
'>=2.5,<2.9':
  keras: combinations keras_parameterized optimizer_v1 optimizer_v2 premade testing_utils type
  keras.activations: advanced_activations
  keras.layers: dense_attention legacy_rnn multi_head_attention recurrent_v2 rnn_cell_wrapper_v2
  keras.mixed_precision: get_layer_policy loss_scale
  keras.models: AddMetric CustomObjectScope backend functional generic_utils in_place_subclassed_model_state_restoration metrics_module
    model_config optimizer_v1 save sequential training training_v1 version_utils
  keras.preprocessing: dataset_utils image_dataset text_dataset timeseries
  keras.utils: all_utils
'>=2.5,<3.0':
  keras: estimator protobuf
  keras.callbacks: experimental
  keras.constraints: RadialConstraint radial_constraint
'>=2.6':
  keras.layers: ConvLSTM1D ConvLSTM3D
'>=2.6,!=2.13.*,!=2.14.*,!=2.15.*':
  keras.activations: leaky_relu log_softmax relu6
'>=2.6,<2.13':
  keras.distribute: dataset_creator_model_fit_test_base distribute_coordinator_utils
  keras.layers.normalization: batch_normalization batch_normalization_v1 layer_normalization
  keras.legacy_tf_layers: variable_scope_shim
'>=2.7':
  keras.layers: DepthwiseConv1D
'>=2.7,<2.11':
  keras.saving.saved_model: order_preserving_set
'>=2.7,<2.13':
  keras.backend: RandomGenerator SessionLocal
  keras.callbacks_v1: backend
  keras.engine: functional_utils
  keras.layers: ClassMethod InstanceMethod InstanceProperty SlicingOpLambda TFOpLambda get_builtin_layer
  keras.layers.core: activation dense lambda_layer masking tf_op_layer
  keras.layers.preprocessing: preprocessing_utils
  keras.saving: pickle_utils
  keras.utils: traceback_utils
'>=2.7,<2.8':
  keras.backend: disable_generator_for_rng enabled_generator_for_rng use_generator_for_rng
'>=2.7,<2.9':
  keras.layers.core: activity_regularization dropout flatten permute repeat_vector reshape spatial_dropout
'>=2.8':
  keras.applications: efficientnet_v2
  keras.layers: HashedCrossing
  keras.losses: BinaryFocalCrossentropy binary_focal_crossentropy
  keras.metrics: BinaryIoU IoU OneHotIoU OneHotMeanIoU
'>=2.8,<2.10':
  keras.backend: binary_weighted_focal_crossentropy
'>=2.8,<2.12':
  keras.optimizers: adadelta_experimental adagrad_experimental adam_experimental optimizer_experimental sgd_experimental
'>=2.8,<2.13':
  keras.backend: disable_tf_random_generator enable_tf_random_generator is_tf_random_generator_enabled
  keras.callbacks: BackupAndRestoreExperimental io_utils
  keras.layers.preprocessing: hashed_crossing
  keras.legacy_tf_layers: migration_utils
'>=2.8,<2.9':
  keras: optimizer_experimental
'>=2.8,<3.0':
  keras.backend: binary_focal_crossentropy
'>=2.9':
  keras.applications: EfficientNetB0 EfficientNetB1 EfficientNetB2 EfficientNetB3 EfficientNetB4 EfficientNetB5 EfficientNetB6
    EfficientNetB7 EfficientNetV2B0 EfficientNetV2B1 EfficientNetV2B2 EfficientNetV2B3 EfficientNetV2L EfficientNetV2M EfficientNetV2S
    MobileNetV3Large MobileNetV3Small
  keras.layers: Convolution1DTranspose UnitNormalization
  keras.mixed_precision: LossScaleOptimizer Policy global_policy set_global_policy
  keras.optimizers: Ftrl legacy
  keras.regularizers: OrthogonalRegularizer orthogonal_regularizer
  keras.utils: array_to_img image_dataset_from_directory img_to_array load_img pad_sequences save_img set_random_seed text_dataset_from_directory
    timeseries_dataset_from_array
'>=2.9,<2.12':
  keras.optimizers: adamax_experimental adamw_experimental base_optimizer_v2 ftrl_experimental nadam_experimental optimizer_legacy
    rmsprop_experimental sgd_legacy
  keras.optimizers.legacy: optimizer sgd
'>=2.9,<2.13':
  keras: premade_models testing_infra
  keras.dtensor: dtensor_api integration_test_utils layout_map lazy_variable optimizers utils
  keras.layers: activation attention deserialize_from_json locally_connected merging regularization reshaping rnn
  keras.layers.convolutional: base_conv base_depthwise_conv base_separable_conv conv1d conv1d_transpose conv2d conv2d_transpose
    conv3d conv3d_transpose depthwise_conv1d depthwise_conv2d separable_conv1d separable_conv2d
  keras.layers.core: embedding
  keras.layers.normalization: unit_normalization
  keras.layers.pooling: average_pooling1d average_pooling2d average_pooling3d base_global_pooling1d base_global_pooling2d
    base_global_pooling3d base_pooling1d base_pooling2d base_pooling3d global_average_pooling1d global_average_pooling2d global_average_pooling3d
    global_max_pooling1d global_max_pooling2d global_max_pooling3d max_pooling1d max_pooling2d max_pooling3d
  keras.metrics: base_metric
  keras.models: cloning sharpness_aware_minimization
  keras.optimizers: adadelta_legacy adagrad_legacy adam_legacy adamax_legacy ftrl_legacy legacy_learning_rate_decay nadam_legacy
    optimizer_v1 rmsprop_legacy
  keras.optimizers.legacy: adadelta adagrad adam adamax ftrl nadam rmsprop
  keras.optimizers.schedules: learning_rate_schedule
  keras.utils: dataset_utils image_dataset image_utils keras_logging text_dataset timeseries_dataset
'>=2.9,<3.0':
  keras: dtensor
  keras.applications: ResNetRS101 ResNetRS152 ResNetRS200 ResNetRS270 ResNetRS350 ResNetRS420 ResNetRS50 regnet resnet_rs
  keras.utils: SequenceEnqueuer
'>=3.0':
  keras: DTypePolicy Function Initializer InputSpec KerasTensor Layer Loss Metric Operation Optimizer Regularizer StatelessScope
    Variable _tf_keras config device distribution dtype_policies name_scope ops random version
  keras.activations: hard_silu hard_swish
  keras.backend: is_float_dtype is_int_dtype result_type standardize_dtype
  keras.callbacks: SwapEMAWeights
  keras.datasets: california_housing
  keras.initializers: IdentityInitializer OrthogonalInitializer
  keras.layers: GroupQueryAttention TFSMLayer TorchModuleWrapper
  keras.legacy: saving
  keras.losses: CTC ctc
  keras.metrics: huber
  keras.mixed_precision: DTypePolicy dtype_policy set_dtype_policy
  keras.optimizers: LossScaleOptimizer
  keras.saving: CustomObjectScope
  keras.utils: PyDataset clear_session is_keras_tensor
'>=3.1':
  keras: FloatDTypePolicy Quantizer quantizers tree
  keras.config: set_backend
  keras.dtype_policies: FloatDTypePolicy QuantizedDTypePolicy
  keras.layers: MelSpectrogram
  keras.ops: custom_gradient
  keras.random: beta binomial
  keras.utils: standardize_dtype
'>=3.1,<3.3':
  keras: AbsMaxQuantizer QuantizedDTypePolicy
  keras.tree: unflatten_as
'>=3.10':
  keras.activations: sparse_sigmoid
  keras.config: max_epochs max_steps_per_epoch set_max_epochs set_max_steps_per_epoch
  keras.layers: RandomElasticTransform
  keras.losses: CategoricalGeneralizedCrossEntropy categorical_generalized_cross_entropy
  keras.ops: angle bartlett blackman hamming sparse_sigmoid view_as_complex view_as_real
  keras.optimizers: Muon
'>=3.11':
  keras.config: is_nnx_enabled
  keras.ops: cbrt corrcoef deg2rad hanning heaviside kaiser layer_normalization
  keras.quantizers: pack_int4 unpack_int4
'>=3.12':
  keras: distillation
  keras.dtype_policies: GPTQDTypePolicy
  keras.layers: ReversibleEmbedding
  keras.ops: cholesky_inverse gcd hypot isin isneginf isposinf isreal jvp kron lcm logaddexp2 trapezoid unfold view
  keras.quantizers: GPTQConfig
'>=3.13':
  keras.distribution: get_device_count
  keras.layers: AdaptiveAveragePooling1D AdaptiveAveragePooling2D AdaptiveAveragePooling3D AdaptiveMaxPooling1D AdaptiveMaxPooling2D
    AdaptiveMaxPooling3D
  keras.ops: adaptive_average_pool adaptive_max_pool array_split empty_like ldexp vander
  keras.quantizers: Float8QuantizationConfig Int4QuantizationConfig Int8QuantizationConfig QuantizationConfig
'>=3.14':
  keras.callbacks: OrbaxCheckpoint
  keras.dtype_policies: AWQDTypePolicy Int4DTypePolicy
  keras.layers: ContrastLimitedAdaptiveHistogramEqualization
  keras.ops: allclose depth_to_space dstack fliplr flipud fmod fold geomspace hsplit i0 nanargmax nanargmin nancumprod nancumsum
    nanmax nanmean nanmedian nanmin nanprod nanquantile nanstd nansum nanvar nextafter ptp rad2deg sinc space_to_depth vsplit
  keras.optimizers: ScheduleFreeAdamW
  keras.quantizers: AWQConfig abs_max_quantize_grouped_with_zero_point
'>=3.15':
  keras.ops: cdist dsplit erfc fabs fmax fmin matrix_rank nanpercentile percentile pinv segment_min segment_prod unique
  keras.optimizers: MultiOptimizer OptimizerMap
'>=3.16':
  keras.config: set_x64_mode x64_mode
  keras.layers: GroupedQueryAttention Mosaic TernaryDense
  keras.losses: SparseCategoricalFocalCrossentropy sparse_categorical_focal_crossentropy
  keras.ops: column_stack copysign cov float_power gammainc grad lgamma matrix_power
  keras.quantizers: QuantizationReport TernaryQuantizationConfig pack_int2 pack_ternary unpack_int2 unpack_ternary
'>=3.2':
  keras.layers: FlaxLayer JaxLayer
  keras.losses: Dice dice
  keras.ops: correlate
  keras.saving: load_weights save_weights
'>=3.3':
  keras.dtype_policies: QuantizedFloat8DTypePolicy deserialize get serialize
  keras.losses: Tversky tversky
  keras.ops: ctc_decode eigh psnr select slogdet vectorize
  keras.quantizers: compute_float8_amax_history compute_float8_scale quantize_and_dequantize
  keras.tree: map_shape_structure
'>=3.4':
  keras.dtype_policies: DTypePolicyMap
  keras.ops: argpartition dtype lstsq map scan switch
'>=3.5':
  keras: SymbolicScope
  keras.ops: associative_scan searchsorted
  keras.optimizers: Lamb
'>=3.6':
  keras.layers: AutoContrast Pipeline Solarization
  keras.ops: bitwise_and bitwise_invert bitwise_left_shift bitwise_not bitwise_or bitwise_right_shift bitwise_xor dot_product_attention
    histogram left_shift logdet right_shift saturate_cast trunc
  keras.saving: KerasFileEditor
  keras.utils: Config
'>=3.7':
  keras: visualization
  keras.activations: celu glu hard_shrink hard_tanh log_sigmoid soft_shrink squareplus tanh_shrink
  keras.config: disable_flash_attention enable_flash_attention is_flash_attention_enabled
  keras.initializers: STFT STFTInitializer stft
  keras.layers: MaxNumBoundingBoxes STFTSpectrogram
  keras.losses: Circle circle
  keras.metrics: ConcordanceCorrelation PearsonCorrelation concordance_correlation pearson_correlation
  keras.ops: celu exp2 glu hard_shrink hard_tanh ifft2 inner soft_shrink squareplus tanh_shrink
  keras.tree: assert_same_paths flatten_with_path
  keras.utils: bounding_boxes
'>=3.8':
  keras.activations: sparse_plus sparsemax threshold
  keras.layers: Equalization MixUp RandAugment RandomColorDegeneration RandomColorJitter RandomGrayscale RandomHue RandomPosterization
    RandomSaturation RandomSharpness RandomShear
  keras.ops: diagflat sparse_plus sparsemax threshold unravel_index
  keras.tree: MAP_TO_NONE
  keras.wrappers: SKLearnClassifier SKLearnRegressor SKLearnTransformer
'>=3.9':
  keras: RematScope remat
  keras.layers: AugMix CutMix RMSNormalization RandomErasing RandomGaussianBlur RandomInvert RandomPerspective
  keras.ops: polar rearrange rms_normalization rot90 signbit
  keras.quantizers: fake_quant_with_min_max_vars
