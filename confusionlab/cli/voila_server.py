"""Voilà, as `confusionlab present` runs it."""

import mimetypes

if __name__ == "__main__":
    from voila.app import Voila

    from .websocket import PromptConnection

    # Windows may have these registered as plain text, which a browser will not run or apply.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    Voila.launch_instance(kernel_websocket_connection_class=PromptConnection)
