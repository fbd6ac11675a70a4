"""Written by tests/conformance/parameters.py. `_parameters` says how to read it."""

# fmt: off
LACKING = {
    "AUC.__init__": "multi_label=False num_labels=None label_weights=None from_logits",
    "Adadelta.__init__": "weight_decay=None clipnorm=None clipvalue=None global_clipnorm=None use_ema=False "
        "ema_momentum=0.99 ema_overwrite_frequency=None loss_scale_factor=None "
        "gradient_accumulation_steps=None name=None",
    "Adadelta.build": "* var_list",
    "Adadelta.update_step": "* grad",
    "Adagrad.__init__": "weight_decay=None clipnorm=None clipvalue=None global_clipnorm=None use_ema=False "
        "ema_momentum=0.99 ema_overwrite_frequency=None loss_scale_factor=None "
        "gradient_accumulation_steps=None name=None",
    "Adagrad.build": "* var_list",
    "Adam.__init__": "weight_decay=None clipnorm=None clipvalue=None global_clipnorm=None use_ema=False "
        "ema_momentum=0.99 ema_overwrite_frequency=None loss_scale_factor=None "
        "gradient_accumulation_steps=None name=None",
    "Adam.build": "* var_list",
    "AdamW.__init__": "clipnorm=None clipvalue=None global_clipnorm=None use_ema=False ema_momentum=0.99 "
        "ema_overwrite_frequency=None loss_scale_factor=None gradient_accumulation_steps=None "
        "name=None",
    "AdamW.build": "* var_list",
    "Adamax.__init__": "weight_decay=None clipnorm=None clipvalue=None global_clipnorm=None use_ema=False "
        "ema_momentum=0.99 ema_overwrite_frequency=None loss_scale_factor=None "
        "gradient_accumulation_steps=None name=None",
    "Adamax.build": "* var_list",
    "AveragePooling1D.__init__": "name=None",
    "AveragePooling2D.__init__": "name=None",
    "BatchNormalization.__init__": "renorm=False renorm_clipping=None renorm_momentum=0.99 synchronized=False",
    "Bidirectional.compute_mask": "* _",
    "Bidirectional.from_config": "custom_objects=None",
    "CallbackList.tell": "* epoch batch",
    "CategoryEncoding.__init__": "sparse=False",
    "CategoryEncoding.call": "count_weights=None",
    "CenterCrop.__init__": "data_format=None",
    "Dense.__init__": "lora_rank=None lora_alpha=None quantization_config=None",
    "Dense.call": "training=None",
    "Discretization.__init__": "sparse=False dtype=None name=None",
    "Discretization.from_config": "custom_objects=None",
    "Dot.compute_mask": "* mask=None",
    "EinsumDense.__init__": "lora_rank=None lora_alpha=None gptq_unpacked_column_size=None quantization_config=None",
    "EinsumDense.call": "training=None",
    "Embedding.__init__": "lora_rank=None lora_alpha=None quantization_config=None",
    "GRU.__init__": "use_cudnn='auto'",
    "GlobalAveragePooling1D.compute_mask": "* mask=None",
    "GlorotNormal.__init__": "input_axes=None output_axes=None",
    "GlorotUniform.__init__": "input_axes=None output_axes=None",
    "GroupNormalization.__init__": "center=True scale=True beta_initializer='zeros' gamma_initializer='ones' "
        "beta_regularizer=None gamma_regularizer=None beta_constraint=None "
        "gamma_constraint=None",
    "HeNormal.__init__": "input_axes=None output_axes=None",
    "HeUniform.__init__": "input_axes=None output_axes=None",
    "Input": "tensor=None optional=False",
    "InputLayer.__init__": "input_tensor=None optional=False name",
    "InputSpec.__init__": "allow_last_axis_squeeze=False name optional=False",
    "IntegerLookup.__init__": "vocabulary=None vocabulary_dtype='int64' idf_weights=None invert=False "
        "output_mode='int' sparse=False pad_to_max_tokens=False oov_method='floormod' "
        "salt=None name=None",
    "IntegerLookup.adapt": "* steps=None",
    "IoU.__init__": "dtype=None ignore_class=None sparse_y_true=True sparse_y_pred=True axis=-1",
    "KerasTensor.__init__": "sparse=False ragged=False record_history=True name",
    "LSTM.__init__": "use_cudnn='auto'",
    "Lambda.from_config": "custom_objects=None safe_mode=None",
    "LambdaCallback.__init__": "on_train_begin=None on_train_end=None on_train_batch_begin=None "
        "on_train_batch_end=None",
    "Layer.add_weight": "* autocast=True regularizer constraint name aggregation='none' "
        "overwrite_with_gradient=False",
    "LecunNormal.__init__": "input_axes=None output_axes=None",
    "LecunUniform.__init__": "input_axes=None output_axes=None",
    "Lion.__init__": "weight_decay=None clipnorm=None clipvalue=None global_clipnorm=None use_ema=False "
        "ema_momentum=0.99 ema_overwrite_frequency=None loss_scale_factor=None "
        "gradient_accumulation_steps=None name=None",
    "Lion.build": "* var_list",
    "MaxPooling1D.__init__": "name=None",
    "MaxPooling2D.__init__": "name=None",
    "Metric.add_variable": "aggregation='sum' name",
    "Model.compile": "auto_scale_loss=True",
    "Model.save": "* zipped=None",
    "Model.save_weights": "max_shard_size=None",
    "Model.summary": "layer_range=None",
    "MultiHeadAttention.__init__": "sliding_window=None flash_attention=None kernel_initializer bias_initializer "
        "kernel_regularizer bias_regularizer activity_regularizer kernel_constraint "
        "bias_constraint use_gate=False seed",
    "Nadam.__init__": "weight_decay=None clipnorm=None clipvalue=None global_clipnorm=None use_ema=False "
        "ema_momentum=0.99 ema_overwrite_frequency=None loss_scale_factor=None "
        "gradient_accumulation_steps=None name=None",
    "Nadam.build": "* var_list",
    "Optimizer.add_variable": "aggregation='none' layout=None name",
    "Optimizer.from_config": "custom_objects=None",
    "Progbar.__init__": "stateless_metrics=None unit_name",
    "RMSprop.__init__": "weight_decay=None clipnorm=None clipvalue=None global_clipnorm=None use_ema=False "
        "ema_momentum=0.99 ema_overwrite_frequency=None loss_scale_factor=None "
        "gradient_accumulation_steps=None name=None",
    "RMSprop.build": "* var_list",
    "RNN.compute_mask": "* _",
    "RNN.from_config": "custom_objects=None",
    "RandomCrop.__init__": "data_format=None name=None",
    "RandomFlip.__init__": "data_format=None",
    "RandomRotation.__init__": "data_format=None",
    "RandomZoom.__init__": "data_format=None",
    "Rescaling.from_config": "custom_objects=None",
    "Resizing.__init__": "pad_to_aspect_ratio=False fill_mode='constant' fill_value=0.0 antialias data_format=None",
    "SGD.__init__": "weight_decay=None clipnorm=None clipvalue=None global_clipnorm=None use_ema=False "
        "ema_momentum=0.99 ema_overwrite_frequency=None loss_scale_factor=None "
        "gradient_accumulation_steps=None name=None",
    "Sequential.compile": "auto_scale_loss=True",
    "Sequential.compute_output_spec": "training=None mask=None",
    "SimpleRNNCell.call": "* sequence",
    "SparseCategoricalCrossentropy.__init__": "ignore_class=None axis",
    "SparseTopKCategoricalAccuracy.__init__": "from_sorted_ids=False",
    "SpatialDropout1D.__init__": "name=None dtype=None",
    "SpatialDropout2D.__init__": "name=None dtype=None",
    "StackedRNNCells.from_config": "custom_objects=None",
    "StringLookup.__init__": "sparse=False encoding='utf-8' name=None salt=None",
    "StringLookup.adapt": "* steps=None",
    "TensorBoard.__init__": "* histogram_freq=0 write_graph=True write_images=False write_steps_per_second=False "
        "update_freq='epoch' profile_batch=0 embeddings_freq=0 embeddings_metadata=None",
    "TerminateOnNaN.__init__": "raise_error=False",
    "TextVectorization.__init__": "sparse=False ragged=False encoding='utf-8' name=None",
    "TextVectorization.adapt": "steps=None",
    "TimeDistributed.call": "mask=None",
    "TimeDistributed.from_config": "custom_objects=None",
    "VarianceScaling.__init__": "input_axes=None output_axes=None",
    "Wrapper.from_config": "custom_objects=None",
    "array_to_img": "dtype=None",
    "clone_model": "call_function=None recursive=False",
    "concatenate": "* axis=-1",
    "convert_to_tensor": "sparse=None ragged=None",
    "cumprod": "dtype=None",
    "cumsum": "dtype=None",
    "diag": "k=0",
    "dot": "* axes=-1",
    "get": "custom_objects=None * config name",
    "get_registered_object": "custom_objects=None module_objects=None",
    "image_dataset_from_directory": "follow_links=False crop_to_aspect_ratio=False pad_to_aspect_ratio=False "
        "data_format=None format='tf' verbose",
    "isclose": "equal_nan=False",
    "linspace": "retstep=False dtype axis=0",
    "load_img": "keep_aspect_ratio=False",
    "max": "initial=None",
    "min": "initial=None",
    "moments": "synchronized=False",
    "multi_hot": "axis=-1 dtype sparse=False * inputs",
    "one_hot": "sparse=False",
    "plot_model": "* to_file='model.png' show_shapes=False show_dtype=False show_layer_names=False rankdir='TB' "
        "expand_nested=False dpi=200 show_layer_activations=False show_trainable=False splines='ortho'",
    "prod": "dtype=None",
    "save_model": "* zipped=None",
    "save_weights": "max_shard_size=None",
    "serialize_keras_object": "* constraint initializer layer loss metric optimizer learning_rate_schedule "
        "regularizer",
    "sparse_top_k_categorical_accuracy": "from_sorted_ids=False",
    "split_dataset": "preferred_backend=None",
    "stop_gradient": "* variable",
    "text_dataset_from_directory": "follow_links=False format='tf' verbose",
    "timeseries_dataset_from_array": "format='tf'",
    "trace": "offset=0 axis1=0 axis2=1",
}
