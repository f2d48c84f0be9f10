# Written by `envsmith matrix spans`, from the source of transformers 2.0 2.1 2.2 2.3 2.4 2.5 2.6 2.7 2.8 2.9 2.10 2.11 3.0 3.1 3.2 3.3 3.4 3.5 4.0 4.1 4.2 4.3 4.4 4.5 4.6 4.7 4.8 4.9 4.10 4.11 4.12 4.13 4.14 4.15 4.16 4.17 4.18 4.19 4.20 4.21 4.22 4.23 4.24 4.25 4.26 4.27 4.28 4.29 4.30 4.31 4.32 4.33 4.34 4.35 4.36 4.37 4.38 4.39 4.40 4.41 4.42 4.43 4.44 4.45 4.46 4.47 4.48 4.49 4.50 4.51 4.52 4.53 4.54 4.55 4.56 4.57 5.0 5.1 5.2 5.3 5.4 5.5 5.6 5.7 5.8 5.9 5.10 5.11 5.12 5.13 5.14 5.15 5.16 5.17 5.18 5.19 5.20 5.21 5.22 5.23 5.24 5.25 5.26 5.27
<4.0:
  transformers: configuration_auto configuration_bert configuration_distilbert configuration_gpt2 configuration_openai configuration_roberta
    configuration_transfo_xl configuration_xlm configuration_xlnet convert_bert_original_tf_checkpoint_to_pytorch convert_bert_pytorch_checkpoint_to_original_tf
    convert_gpt2_original_tf_checkpoint_to_pytorch convert_openai_original_tf_checkpoint_to_pytorch convert_roberta_original_pytorch_checkpoint_to_pytorch
    convert_transfo_xl_original_tf_checkpoint_to_pytorch convert_xlm_original_pytorch_checkpoint_to_pytorch convert_xlnet_original_tf_checkpoint_to_pytorch
    modeling_auto modeling_bert modeling_distilbert modeling_gpt2 modeling_openai modeling_roberta modeling_tf_auto modeling_tf_bert
    modeling_tf_distilbert modeling_tf_gpt2 modeling_tf_openai modeling_tf_roberta modeling_tf_transfo_xl modeling_tf_transfo_xl_utilities
    modeling_tf_xlm modeling_tf_xlnet modeling_transfo_xl modeling_transfo_xl_utilities modeling_xlm modeling_xlnet tokenization_auto
    tokenization_bert tokenization_distilbert tokenization_gpt2 tokenization_openai tokenization_roberta tokenization_transfo_xl
    tokenization_xlm tokenization_xlnet
<4.57:
  transformers: convert_pytorch_checkpoint_to_tf2
<5.0:
  transformers: modeling_tf_pytorch_utils modeling_tf_utils tokenization_utils
'>=2.1,<4.0':
  transformers: configuration_ctrl modeling_ctrl modeling_tf_ctrl tokenization_ctrl
'>=2.10,<4.0':
  transformers: configuration_longformer modeling_longformer tokenization_longformer
'>=2.10,<5.0':
  transformers: convert_graph_to_onnx
'>=2.11,<4.0':
  transformers: convert_longformer_original_pytorch_lightning_to_pytorch
'>=2.11,<4.49':
  transformers: benchmark
'>=2.2,!=2.3.*,!=2.4.*,!=2.5.*,<3.1':
  transformers: try
'>=2.2,!=4.10.*,!=4.11.*,!=4.12.*,!=4.13.*,<4.15':
  transformers: hf_api
'>=2.2,<4.0':
  transformers: configuration_albert configuration_camembert convert_albert_original_tf_checkpoint_to_pytorch modeling_albert
    modeling_camembert modeling_encoder_decoder modeling_tf_albert tokenization_albert tokenization_bert_japanese tokenization_camembert
'>=2.2,<5.0':
  transformers: commands optimization_tf
'>=2.3':
  transformers: modelcard pipelines
'>=2.3,<4.0':
  transformers: configuration_t5 configuration_xlm_roberta convert_t5_original_tf_checkpoint_to_pytorch modeling_t5 modeling_tf_t5
    modeling_xlm_roberta tokenization_t5 tokenization_xlm_roberta
'>=2.4,<4.0':
  transformers: configuration_flaubert configuration_mmbt modeling_flaubert modeling_mmbt modeling_tf_camembert modeling_tf_xlm_roberta
    tokenization_flaubert
'>=2.5':
  transformers: activations
'>=2.5,<3.1':
  transformers: utils_encoder_decoder
'>=2.5,<4.0':
  transformers: configuration_bart convert_bart_original_pytorch_checkpoint_to_pytorch modeling_bart tokenization_bart
'>=2.6,<3.1':
  transformers: another_try benchmark_utils file filep modeling_beam_search
'>=2.6,<4.0':
  transformers: convert_dialogpt_original_pytorch_checkpoint_to_pytorch modeling_tf_flaubert
'>=2.8,<4.0':
  transformers: configuration_electra convert_electra_original_tf_checkpoint_to_pytorch modeling_electra modeling_tf_electra
    tokenization_electra
'>=2.9':
  transformers: hf_argparser trainer trainer_utils training_args
'>=2.9,<4.0':
  transformers: configuration_encoder_decoder configuration_marian configuration_reformer convert_marian_to_pytorch convert_reformer_trax_checkpoint_to_pytorch
    modeling_marian modeling_reformer tokenization_marian tokenization_reformer
'>=2.9,<4.37':
  transformers: trainer_tf
'>=2.9,<5.0':
  transformers: training_args_tf
'>=3.0':
  transformers: testing_utils tokenization_utils_base
'>=3.0,<4.0':
  transformers: configuration_mobilebert configuration_retribert convert_mobilebert_original_tf_checkpoint_to_pytorch modeling_mobilebert
    modeling_retribert modeling_tf_mobilebert tokenization_mobilebert tokenization_retribert
'>=3.0,<4.40':
  transformers: generation_tf_utils generation_utils
'>=3.0,<5.0':
  transformers: tokenization_utils_fast
'>=3.1':
  transformers: integrations modeling_outputs utils
'>=3.1,<4.0':
  transformers: configuration_dpr configuration_mbart configuration_pegasus convert_bert_original_tf2_checkpoint_to_pytorch
    convert_dpr_original_checkpoint_to_pytorch convert_mbart_original_checkpoint_to_pytorch convert_pegasus_tf_to_pytorch
    modeling_dpr modeling_mbart modeling_pegasus modeling_tf_longformer tokenization_dpr tokenization_mbart tokenization_pegasus
'>=3.1,<5.0':
  transformers: modeling_tf_outputs
'>=3.2,<4.0':
  transformers: configuration_bert_generation configuration_fsmt configuration_funnel configuration_layoutlm configuration_lxmert
    convert_fsmt_original_pytorch_checkpoint_to_pytorch convert_funnel_original_tf_checkpoint_to_pytorch convert_lxmert_original_tf_checkpoint_to_pytorch
    modeling_bert_generation modeling_fsmt modeling_funnel modeling_layoutlm modeling_lxmert modeling_tf_funnel modeling_tf_lxmert
    tokenization_bert_generation tokenization_bertweet tokenization_fsmt tokenization_funnel tokenization_layoutlm tokenization_lxmert
    tokenization_phobert
'>=3.2,<5.0':
  transformers: activations_tf convert_tf_hub_seq_to_seq_bert_to_pytorch
'>=3.3,<4.0':
  transformers: configuration_rag modeling_rag retrieval_rag tokenization_rag
'>=3.4':
  transformers: convert_slow_tokenizer convert_slow_tokenizers_checkpoints_to_fast trainer_callback trainer_pt_utils
'>=3.4,<4.0':
  transformers: configuration_blenderbot configuration_deberta configuration_prophetnet configuration_squeezebert configuration_xlm_prophetnet
    convert_blenderbot_original_pytorch_checkpoint_to_pytorch convert_marian_tatoeba_to_pytorch convert_prophetnet_original_pytorch_checkpoint_to_pytorch
    modeling_blenderbot modeling_deberta modeling_flax_auto modeling_flax_bert modeling_flax_roberta modeling_prophetnet modeling_squeezebert
    modeling_xlm_prophetnet tokenization_albert_fast tokenization_bart_fast tokenization_bert_fast tokenization_blenderbot
    tokenization_camembert_fast tokenization_deberta tokenization_distilbert_fast tokenization_dpr_fast tokenization_electra_fast
    tokenization_funnel_fast tokenization_gpt2_fast tokenization_herbert tokenization_herbert_fast tokenization_layoutlm_fast
    tokenization_longformer_fast tokenization_lxmert_fast tokenization_mbart_fast tokenization_mobilebert_fast tokenization_openai_fast
    tokenization_pegasus_fast tokenization_prophetnet tokenization_reformer_fast tokenization_retribert_fast tokenization_roberta_fast
    tokenization_squeezebert tokenization_squeezebert_fast tokenization_t5_fast tokenization_xlm_prophetnet tokenization_xlm_roberta_fast
    tokenization_xlnet_fast
'>=3.4,<5.0':
  transformers: modeling_flax_utils
'>=3.5,<4.0':
  transformers: modeling_tf_bart modeling_tf_blenderbot modeling_tf_marian modeling_tf_mbart modeling_tf_pegasus
'>=3.5,<4.25':
  transformers: generation_beam_search generation_logits_process
'>=4.0':
  transformers: models
'>=4.1':
  transformers: dependency_versions_check dependency_versions_table
'>=4.12,<5.0':
  transformers: keras_callbacks
'>=4.17':
  transformers: dynamic_module_utils processing_utils pytorch_utils
'>=4.17,<4.25':
  transformers: generation_beam_constraints generation_tf_logits_process
'>=4.17,<5.0':
  transformers: tf_utils
'>=4.2':
  transformers: trainer_seq2seq training_args_seq2seq
'>=4.24':
  transformers: image_processing_utils image_transforms
'>=4.25':
  transformers: generation
'>=4.27':
  transformers: audio_utils time_series_utils
'>=4.29,<4.41':
  transformers: tools
'>=4.31':
  transformers: hyperparameter_search
'>=4.35':
  transformers: modeling_attn_mask_utils
'>=4.36':
  transformers: cache_utils safetensors_conversion
'>=4.38':
  transformers: quantizers
'>=4.4':
  transformers: feature_extraction_sequence_utils feature_extraction_utils
'>=4.4,<4.25':
  transformers: generation_stopping_criteria
'>=4.4,<5.0':
  transformers: sagemaker
'>=4.41':
  transformers: modeling_gguf_pytorch_utils
'>=4.41,<4.52':
  transformers: agents
'>=4.42':
  transformers: image_processing_base
'>=4.42,<5.4':
  transformers: image_processing_utils_fast
'>=4.43':
  transformers: modeling_flash_attention_utils modeling_rope_utils
'>=4.45,<5.0':
  transformers: kernels
'>=4.46':
  transformers: loss
'>=4.5':
  transformers: image_utils
'>=4.5,<5.0':
  transformers: modeling_flax_pytorch_utils
'>=4.50':
  transformers: model_debugging_utils
'>=4.52':
  transformers: modeling_layers video_processing_utils video_utils
'>=4.53':
  transformers: masking_utils
'>=4.54':
  transformers: distributed tokenization_mistral_common
'>=4.6':
  transformers: debug_utils
'>=4.6,<5.0':
  transformers: modeling_flax_outputs
'>=4.7,<4.25':
  transformers: generation_flax_logits_process
'>=4.7,<4.40':
  transformers: generation_flax_utils
'>=4.7,<4.46':
  transformers: deepspeed
'>=4.7,<4.9':
  transformers: modeling_fx_utils
'>=4.9,<5.0':
  transformers: onnx
'>=5.0':
  transformers: cli conversion_mapping core_model_loading initialization tokenization_python tokenization_utils_sentencepiece
    tokenization_utils_tokenizers trainer_jit_checkpoint
'>=5.1':
  transformers: backbone_utils
'>=5.13':
  transformers: exporters image_processing_outputs
'>=5.2':
  transformers: trainer_optimizer
'>=5.23':
  transformers: decision
'>=5.3':
  transformers: monkey_patching
'>=5.4':
  transformers: _typing image_processing_backends
'>=5.6':
  transformers: fusion_mapping
'>=5.9':
  transformers: vision_utils
